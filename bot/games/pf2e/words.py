"""What the referee says in Pathfinder."""

from bot.spotting.words import position, skills
from bot.views.text import aside, bold, each, escape, roll_call, signed, together
from bot.views.words import public_words, secret_words
from rules.pf2e import events
from rules.pf2e.game import PHRASES
from rules.pf2e.sight import AC_BONUS, COVERS
from rules.pf2e.state import Sheet, State

_ICONS: dict[State, str] = {"observed": "👁️", "hidden": "🌫️", "undetected": "🥷"}
_DEEDS: dict[events.Deed, str] = {
    "hide": "to Hide, with",
    "sneak": "to Sneak, and to end with",
    "sneak-in-the-open": "to Sneak across open ground, and to end with",
    "avoid-notice": "to Avoid Notice, with",
}
_STRIKES: dict[events.Kind, str] = {
    "melee": "melee Strike",
    "ranged": "ranged Strike",
    "spell": "spell",
    "area": "area effect",
    "reaction": "Reactive Strike",
}


def describe(sheet: Sheet) -> str:
    return ", ".join([*skills(sheet), f"Deception {signed(sheet.deception)}", *map(str, sheet.senses.special)])


def stands(subject: str, many: bool, state: State, observers: str) -> str:
    return f"{_ICONS[state]} {subject} {'are' if many else 'is'} {PHRASES[state]} {observers}."


@public_words.register
def _tried(event: events.Tried) -> str:
    rest = f"{_DEEDS[event.deed]} {position(event.position)}{aside(event.terms)}."
    return together("🎲", event.names, f"tries {rest}", f"try {rest}")


@public_words.register
def _sought(event: events.Sought) -> str:
    rest = f"{f' for {roll_call(event.among)}' if event.among else ''}{aside(event.terms)}"
    missed = roll_call(event.missed)
    one, many = (f", and does not find {missed}", f", and do not find {missed}") if missed else ("", "")
    return together("🔍", event.names, f"Seeks{rest}{one}.", f"Seek{rest}{many}.")


@public_words.register
def _diverted(event: events.Diverted) -> str:
    rest = f"to Create a Diversion{f' for {roll_call(event.targets)}' if event.targets else ''}{aside(event.terms)}."
    return together("🎭", event.names, f"tries {rest}", f"try {rest}")


@public_words.register
def _diversion_ended(event: events.DiversionEnded) -> str:
    return f"-# The diversion of {roll_call(event.names)} is over."


@public_words.register
def _pointed_out(event: events.PointedOut) -> str:
    targets = roll_call(event.targets)
    return together("👉", event.names, f"points out {targets}.", f"point out {targets}.")


@public_words.register
def _showed(event: events.Showed) -> str:
    end = f": {escape(event.reason)}" if event.reason else "."
    if event.spoke:
        return together("💬", event.names, f"speaks, and so can be located{end}", f"speak, and so can be located{end}")
    return together(
        "💡", event.names, f"acts in the open, and is not hiding{end}", f"act in the open, and are not hiding{end}"
    )


@public_words.register
def _stands(event: events.Stands) -> str:
    subject, many = roll_call(event.names), len(event.names) > 1
    return "\n".join(stands(subject, many, state, roll_call(observers)) for state, observers in event.states)


@public_words.register
def _struck(event: events.Struck) -> str:
    verdict, attackers, targets = event.verdict, roll_call(event.names), roll_call(event.targets)
    if verdict.blocked:
        rest = f"cannot target {targets}. {'It is made on the rest' if event.made else 'The reaction is not spent'}."
        return each("🚫", event.names, rest, rest)
    kind, lines = _STRIKES[event.kind], []
    if verdict.guesses:
        lines.append(f"❓ {attackers} must guess the square of {targets} for the {kind}. The GM has its flat check.")
    if verdict.flat_dc:
        result = f"{_flat_check(verdict.flat_dc, verdict.passes)}{aside(event.terms)}"
        lines.append(f"🎲 The {kind} by {attackers} on {targets} takes a {result}.")
    if verdict.off_guard:
        rest = f"off-guard to the {kind} by {attackers}."
        lines.append(each("🗡️", event.targets, f"is {rest}", f"are {rest}"))
    lines = lines or [f"⚔️ The {kind} by {attackers} on {targets} resolves normally."]
    if verdict.cover in AC_BONUS:
        defence = "Reflex saves" if event.kind == "area" else "AC"
        rest = f"{COVERS[verdict.cover]}, +{AC_BONUS[verdict.cover]} to {defence}."
        lines.append(together("🧱", event.targets, f"has {rest}", f"have {rest}"))
    return "\n".join(lines)


def _flat_check(dc: int, passes: bool) -> str:
    return f"DC {dc} flat check, and **{'passes' if passes else 'fails'}**"


@secret_words.register
def _stands_in_secret(event: events.StandsInSecret) -> str:
    subject = f"{'The secret ' if event.secret else ''}{bold(event.name)}"
    which = "the secret " if event.secret_observers else ""
    return "\n".join(stands(subject, False, state, which + roll_call(observers)) for state, observers in event.states)


@secret_words.register
def _flat_dice(event: events.FlatDice) -> str:
    dice = "; ".join(f"{die} against {roll_call(targets)}" for die, targets in event.dice)
    return f"🎲 {bold(event.name)}, flat check: {dice}."


@secret_words.register
def _secret_flat_check(event: events.SecretFlatCheck) -> str:
    check = f"{_flat_check(event.dc, event.die >= event.dc)} with {event.die}"
    return f"🎲 If {bold(event.name)} guesses where {bold(event.target)} is, it takes a {check}."
