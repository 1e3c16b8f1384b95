"""What the referee says wherever hiders are set against observers."""

from bot.views import effects
from bot.views.text import bold, escape, roll_call, signed, together
from bot.views.words import public_words, secret_words
from rules.core.creature import Names
from rules.spotting import events
from rules.spotting.game import AnySpotting
from rules.spotting.scores import BlindScore, Score, Scores
from rules.spotting.sheets import PassiveSheet, Skills
from rules.spotting.state import Hider, Light, Position

LIGHTS: dict[Light, str] = {"bright": "bright light", "dim": "dim light", "dark": "darkness"}

_ICONS: dict[str, str] = {"stealth": "🥷", "perception": "🔍"}
_SCORES: dict[Scores, str] = {
    "private": "each of the party's rolls is for its player and the GM",
    "open": "the table sees the party's rolls",
    "blind": "only the GM sees the party's rolls, and I roll them",
}


def position(place: Position) -> str:
    light = "" if place.light == "bright" else f", in {LIGHTS[place.light]}"
    return f"{place.cover}{light}{', invisible' if place.invisible else ''}"


def for_its_player(label: str, score: Score, modifier: int = 0, note: str = "") -> str:
    if isinstance(score, BlindScore):
        return f"**{label}** (rolled blind)"
    return f"**{label} {score.total + modifier}**{f' ({note})' if note else ''}"


def hiding_or_not(figure: Hider) -> str:
    return f"hiding, {for_its_player('Stealth', figure.hidden)}" if figure.hidden else "not hiding"


def standing_line(game: AnySpotting, figure: Hider, scores: str, sheet: str) -> str:
    """What a creature's own player is shown of it."""
    return f"{bold(figure.name)}: {scores} · {position(game.position(figure))}\n-# {sheet}{effects.listed(figure)}"


def skills(sheet: Skills) -> list[str]:
    return [f"Stealth {signed(sheet.stealth)}", f"Perception {signed(sheet.perception)}"]


def skills_and_senses(sheet: PassiveSheet) -> list[str]:
    return [*skills(sheet), f"passive {sheet.passive_perception}", *map(str, sheet.senses.special)]


def by_margin(margin: int) -> str:
    return f"by {abs(margin)}" if margin else "on a tie"


@public_words.register
def _placed(event: events.Placed) -> str:
    changes = [(f"now has {event.cover}", f"now have {event.cover}")] if event.cover else []
    if event.light:
        changes.append((f"is in {LIGHTS[event.light]}", f"are in {LIGHTS[event.light]}"))
    if event.invisible is not None:
        state = "invisible" if event.invisible else "visible"
        changes.append((f"is {state}", f"are {state}"))
    one, many = (" and ".join(forms) + "." for forms in zip(*changes, strict=True))
    return together("🧱", event.names, one, many)


@public_words.register
def _cover_ruled(event: events.CoverRuled) -> str:
    if not event.cover:
        return f"🧱 The ruling on the cover of {roll_call(event.names)} against {roll_call(event.against)} is lifted."
    rest = f"{event.cover} against {roll_call(event.against)} (GM ruling)."
    return together("🧱", event.names, f"now has {rest}", f"now have {rest}")


@public_words.register
def _scene_set(event: events.SceneSet) -> str:
    scene = f"{event.scene.cover}, in {LIGHTS[event.scene.light]}"
    if event.new:
        return f"🎬 A new scene, with {scene}. Hiding, searching, cover and effects start afresh."
    return f"🎬 The scene now gives {scene}."


@public_words.register
def _scores_set(event: events.ScoresSet) -> str:
    return f"⚙️ From now on {_SCORES[event.scores]}."


@public_words.register
def _rolled_openly(event: events.RolledOpenly) -> str:
    return f"🎲 {bold(event.name)}: **{event.label} {event.score.total}**"


@public_words.register
def _unhid(event: events.Unhid) -> str:
    rest = f"no longer {event.word}: {escape(event.reason)}" if event.reason else f"no longer {event.word}."
    return together("💡", event.names, f"is {rest}", f"are {rest}")


@public_words.register
def _stayed_hidden(event: events.StayedHidden) -> str:
    rest = f"{event.word}, by a power or feat."
    return together("🥷", event.names, f"stays {rest}", f"stay {rest}")


@public_words.register
def _ruled_hidden(event: events.RuledHidden) -> str:
    return together("🥷", event.names, f"is {event.word} (GM override).", f"are {event.word} (GM override).")


@public_words.register
def _stepped_out(event: events.SteppedOut) -> str:
    return together("🧱", event.names, "is out of its hiding place's cover.", "are out of their hiding place's cover.")


@public_words.register
def _spotted(event: events.Spotted) -> str:
    hiders = roll_call(event.hiders)
    return together("👁️", event.observers, f"spots {hiders}.", f"spot {hiders}.")


@public_words.register
def _unspotted(event: events.Unspotted) -> str:
    hiders = roll_call(event.hiders)
    return together("🥷", event.observers, f"does not spot {hiders}.", f"do not spot {hiders}.")


@public_words.register
def _called(event: events.Called) -> str:
    return f"🎲 The GM calls for **{event.skill.title()}** from {roll_call(event.names)}."


@secret_words.register
def _rolled(event: events.Rolled) -> str:
    skill = event.skill.title()
    face = f"{event.face} of {' and '.join(map(str, event.dice))}" if event.dice else event.face
    start = f"{event.base} with {skill}" if event.face is None else f"{face}, {skill} {signed(event.base)}"
    working = "".join(f", {escape(name)} {signed(size)}" for name, size in event.modifiers)
    return (
        f"{_ICONS.get(event.skill, '🎲')} {bold(event.name)}: **{event.label} {event.total}** (rolled {start}{working})"
    )


@secret_words.register
def _rolled_blind(event: events.RolledBlind) -> str:
    return f"🙈 {bold(event.name)} has rolled blind: the number is for the GM."


@secret_words.register
def _kept(event: events.Kept) -> str:
    return f"↳ {bold(event.name)} keeps the better score: **{event.label} {event.total}**"


@secret_words.register
def _found(event: events.Found) -> str:
    which = "the secret " if event.secret else ""
    results = [("👁️", "spots", "spot", event.spotted), ("🥷", "does not spot", "do not spot", event.missed)]
    return "\n".join(
        together(icon, event.names, f"{one} {which}{roll_call(hiders)}.", f"{many} {which}{roll_call(hiders)}.")
        for icon, one, many, hiders in results
        if hiders
    )


@secret_words.register
def _sighted(event: events.Sighted) -> str:
    def listed(results: tuple[tuple[Names, int | None], ...]) -> str:
        named = ", ".join(roll_call(names) + ("" if m is None else f" ({signed(m)})") for names, m in results)
        return f"the secret {named}" if event.secret_observers else named

    parts = (("spotted by", event.spotters), ("unseen by", event.others))
    verdicts = "; ".join(f"{verdict} {listed(results)}" for verdict, results in parts if results)
    return (
        f"{'👁️' if event.spotters else '🥷'} {'The secret ' if event.secret else ''}{bold(event.hider)} is {verdicts}."
    )


@secret_words.register
def _compared(event: events.Compared) -> str:
    look, words = event.look, event.words
    one, many = ("spots", "spot") if look.spots else ("fails to spot", "fail to spot")
    change = f", {signed(look.modifier)} for {look.cause}" if look.modifier else ""
    numbers = (
        f"{words.alertness} {look.score}{change}, against {words.score} {look.score + look.modifier - event.margin}"
    )
    rest = f"{bold(event.hider)} {by_margin(event.margin)}: {numbers}."
    return together("⚖️", event.observers, f"{one} {rest}", f"{many} {rest}")


@secret_words.register
def _tested(event: events.Tested) -> str:
    result = f"{abs(event.margin)} {'over' if event.margin > 0 else 'short'}" if event.margin else "just enough"
    dc = f"{event.dc_name} {event.total - event.margin} of {bold(event.other)}"
    return f"⚖️ {bold(event.name)}: {event.skill} {event.total} against the {dc}, {result}."


@secret_words.register
def _fell_short(event: events.FellShort) -> str:
    rest = "not hiding: the check failed."
    return together("🙈 The secret" if event.secret else "🙈", event.names, f"is {rest}", f"are {rest}")


@secret_words.register
def _nothing_to_announce(event: events.NothingToAnnounce) -> str:
    return "-# The table is told nothing, as this sets no known hider against a known observer."


@secret_words.register
def _spared(event: events.Spared) -> str:
    attack = f"{roll_call(event.attackers)} on the secret {roll_call(event.targets)}"
    return f"⚠️ No attack is made by {attack} either. To make one, declare it without the known targets."


@secret_words.register
def _more_sightings(event: events.MoreSightings) -> str:
    return "-# `/gm view` has the other hiders."


@secret_words.register
def _surprised(event: events.Surprised) -> str:
    if not event.names:
        return "-# Nobody would be surprised by a fight now."
    return together("😮", event.names, "is surprised, if a fight begins now.", "are surprised, if a fight begins now.")


@secret_words.register
def _secret_spotted(event: events.SecretSpotted) -> str:
    rest = f"the secret {roll_call(event.hiders)}. Tell the table with `/gm reveal`, or keep it to yourself."
    return together("❗", event.observers, f"{event.verb}s {rest}", f"{event.verb} {rest}")


@secret_words.register
def _all_rolled(event: events.AllRolled) -> str:
    rest = "`/gm check` tells the table who spots whom." if event.hiders else "It sets nobody against anybody yet."
    return f"🎲 Everyone has rolled {event.skill.title()}. {rest}"
