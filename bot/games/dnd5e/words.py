"""What the referee says in 5e."""

from bot.spotting.words import position, skills_and_senses
from bot.views.text import aside, each, roll_call, together
from bot.views.words import public_words, secret_words
from rules.dnd5e import events
from rules.dnd5e.state import Sheet

_ATTACKS: dict[events.Kind, str] = {
    "melee": "melee attack",
    "ranged": "ranged attack",
    "save": "saving-throw effect",
    "opportunity": "opportunity attack",
}
_COVERS = {
    "half": "half cover, +2 to AC and Dexterity saves",
    "three-quarters": "three-quarters cover, +5 to AC and Dexterity saves",
    "total": "total cover, which stops a direct attack",
}


def describe(sheet: Sheet) -> str:
    facts = skills_and_senses(sheet)
    traits = {"disadvantage from armor": sheet.armor, "Reliable Talent": sheet.reliable}
    return ", ".join([*facts, *(trait for trait, there in traits.items() if there)])


@public_words.register
def _hid(event: events.Hid) -> str:
    how = aside(event.terms, "by a trait or the GM's leave" if event.by_leave else "", _edge(event.edge))
    rest = f", with {position(event.position)}{how}." if event.position else f"{how}."
    if event.succeeded:
        return together("🥷", event.names, f"hides{rest}", f"hide{rest}")
    return together("🙈", event.names, f"fails to hide{rest}", f"fail to hide{rest}")


@public_words.register
def _searched(event: events.Searched) -> str:
    how = aside(event.terms, "Search action", _edge(event.edge))
    results = [("finds", "find", event.found), ("does not find", "do not find", event.missed)]
    one = ", and ".join(f"{verb} {roll_call(names)}" for verb, _, names in results if names) or "searches"
    many = ", and ".join(f"{verb} {roll_call(names)}" for _, verb, names in results if names) or "search"
    return together("🔍", event.names, f"{one}{how}.", f"{many}{how}.")


def _edge(edge: events.Edge | None) -> str:
    return f"with {edge}" if edge else ""


@public_words.register
def _edition_set(event: events.EditionSet) -> str:
    return f"⚙️ From now on, the {event.edition} rules."


@public_words.register
def _attacked(event: events.Attacked) -> str:
    verdict, attackers, targets = event.verdict, roll_call(event.names), roll_call(event.targets)
    if verdict.blocked:
        cost = "The attack is made on the rest" if event.made else "The reaction is not spent"
        return each("🚫", event.names, f"cannot see {targets}. {cost}.", f"cannot see {targets}. {cost}.")
    kind = _ATTACKS[event.kind]
    attack = f"The {kind} by {attackers} on {targets}"
    if verdict.unseen_attacker and verdict.unseen_target:
        lines = [f"⚔️ {attack}: neither can see the other, so advantage and disadvantage **cancel out**."]
    elif verdict.unseen_attacker:
        rest = f"**advantage** on the {kind}: {targets} cannot see {attackers}."
        lines = [together("🗡️", event.names, f"has {rest}", f"have {rest}")]
    elif verdict.unseen_target:
        rest = f"**disadvantage** on the {kind}, and cannot see {targets}."
        lines = [together("🌫️", event.names, f"has {rest}", f"have {rest}")]
    else:
        lines = [f"⚔️ {attack} resolves normally."]
    if verdict.guesses:
        lines.append(f"❓ {attackers} must guess the square.")
    if verdict.spotted:
        lines.append(together("👁️", event.names, f"spots {targets}.", f"spot {targets}."))
    if verdict.seen_coming:
        lines.append(together("👁️", event.targets, f"sees {attackers} coming.", f"see {attackers} coming."))
    if cover := _COVERS.get(verdict.cover):
        lines.append(together("🧱", event.targets, f"has {cover}.", f"have {cover}."))
    return "\n".join(lines)


@secret_words.register
def _found_secrets(event: events.FoundSecrets) -> str:
    rest = f"the secret {roll_call(event.found)}."
    return together("🔍", event.names, f"finds {rest}", f"find {rest}")


@secret_words.register
def _ahead(event: events.AheadInInitiative) -> str:
    rest = "Initiative with advantage, if a fight begins now."
    return together("-#", event.names, f"rolls {rest}", f"roll {rest}")


@secret_words.register
def _cost_of_surprise(event: events.CostOfSurprise) -> str:
    return f"-# Surprise {'gives disadvantage on Initiative' if event.on_initiative else 'costs the first turn'}."
