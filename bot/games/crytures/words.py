"""What the referee says in Crytures."""

from bot.referee.encounter import mention
from bot.views.text import aside, bold, escape, plural, roll_call, signed, together
from bot.views.words import public_words, secret_words
from rules.crytures import events
from rules.crytures.state import EnemySheet, Position, Sheet, State

_STATES: dict[State, str] = {
    "unaware": "💤 The enemies are **now UNAWARE**{}.",
    "alert": "⚠️ The enemies are **now ALERT**{}.",
    "aware": "🚨 The enemies are **now AWARE**{}: combat begins!",
}
_POSITIONS: dict[Position, str] = {"cover": "in Cover", "obscured": "Obscured", "exposed": "exposed"}


def actions_left(majors: int, minors: int) -> str:
    if majors + minors >= 2:
        return "no action left"
    return "Minor left" if majors else "Major or Minor left" if minors else "Major and Minor left"


def describe(sheet: Sheet | EnemySheet) -> str:
    if isinstance(sheet, EnemySheet):
        return f"Awareness {sheet.awareness}, Initiative {sheet.initiative_dice}d10"
    skills = f"Reflexes {sheet.reflexes}, Stealth {sheet.stealth}, Legerdemain {sheet.legerdemain}"
    return f"Agility {sheet.agility}, Sense {sheet.sense}, {skills}, Speed {sheet.speed}"


@public_words.register
def _moved(event: events.Moved) -> str:
    result = "unnoticed: no change" if event.passed else "and draws attention"
    return f"👣 {bold(event.name)} moves {plural(event.spaces, 'space')} {result}{aside(event.terms)}."


@public_words.register
def _distracted(event: events.Distracted) -> str:
    thrown = f"🪨 {bold(event.name)} throws {escape(event.item) or 'an item'}"
    count = plural(event.spaces, "success", "successes") + aside(event.terms)
    if not event.spaces:
        return f"{thrown} and fumbles: {count}. The item is spent."
    way = f": {escape(event.direction)}" if event.direction else ""
    flight = f"It flies up to {plural(event.spaces, 'space')}, and the enemies look that way{way}"
    return f"{thrown}: {count}, no change. {flight}."


@public_words.register
def _froze(event: events.Froze) -> str:
    result = "freezes, and may end this turn exposed" if event.passed else "fails to freeze, and needs cover"
    return f"🧊 {bold(event.name)} {result}: no change{aside(event.terms)}."


@public_words.register
def _attacked(event: events.Attacked) -> str:
    result = f"a {event.result.title()}"
    if event.result != event.rolled:
        result = f"against the Unaware, a {event.rolled.title()} **counts as a {event.result.title()}**"
    rest = f"{roll_call(event.targets)}: {result}."
    return together("⚔️", event.names, f"attacks {rest}", f"attack {rest}")


@public_words.register
def _overspent(event: events.Overspent) -> str:
    return f"-# That is more actions than a turn has, unless an ability gives {bold(event.name)} an extra one."


@public_words.register
def _turn_ended(event: events.TurnEnded) -> str:
    safe = ", but frozen" if event.frozen and event.position == "exposed" else ""
    return f"⏹️ {bold(event.name)} ends the turn {_POSITIONS[event.position]}{safe}."


@public_words.register
def _skipped(event: events.Skipped) -> str:
    return f"⏩ The GM skips {bold(event.name)}."


@public_words.register
def _state_changed(event: events.StateChanged) -> str:
    return _STATES[event.state].format(" (GM override)" if event.ruled else "")


@public_words.register
def _order_set(event: events.OrderSet) -> str:
    return f"📋 The order: {' → '.join(map(roll_call, event.order))}."


@public_words.register
def _round_began(event: events.RoundBegan) -> str:
    return f"🔄 **Round {event.round}**"


@public_words.register
def _turn_began(event: events.TurnBegan) -> str:
    if not event.names:
        return "🎩 The end of the round is the GM's."
    player = mention(event.seats[0]) if event.seats else "the GM"
    return f"▶️ Turn: {roll_call(event.names)} ({player})"


@public_words.register
def _any_order_set(event: events.AnyOrderSet) -> str:
    return "⚙️ Players may take their turns in any order." if event.allowed else "⚙️ Turns follow the order."


@secret_words.register
def _rolled(event: events.Rolled) -> str:
    bonus = f", {signed(event.bonus)} on each" if event.bonus else ""
    faces = " ".join(map(str, event.faces))
    return f"🎲 {bold(event.name)}, {event.deed}: `{faces}`{bonus}. **{'Passed' if event.passed else 'Failed'}.**"


@secret_words.register
def _counted(event: events.Counted) -> str:
    count = plural(event.successes, "success", "successes")
    test = f"against Difficulty {event.difficulty}, needing {event.complexity}"
    return f"⚖️ {bold(event.name)}, {event.deed}: {count} {test}."


@secret_words.register
def _initiative_rolled(event: events.InitiativeRolled) -> str:
    return f"🎲 {roll_call(event.names)}: Initiative {event.total}"


@secret_words.register
def _may_lure(event: events.MayLure) -> str:
    return f"🪨 If the Distraction of {bold(event.thrower)} draws an enemy off, press **Lure off…** in your panel."


@secret_words.register
def _secret_turn(event: events.SecretTurn) -> str:
    return f"🕶️ The turn of the secret {roll_call(event.names)} comes now. Play does not wait for it."
