"""What the referee says in GURPS."""

from collections.abc import Sequence

from bot.views.text import aside, bold, each, roll_call, signed, together, words
from bot.views.words import public_words, secret_words
from rules.gurps import events
from rules.gurps.state import Intent, Sheet
from rules.gurps.terrain import YARDS, Leg, Stretch

_SETTING_OUT: dict[Intent, tuple[str, str]] = {
    "approach": ("rolls to sneak closer from", "roll to sneak closer from"),
    "withdraw": ("rolls to slink away from", "roll to slink away from"),
    "hold": ("rolls to keep still at", "roll to keep still at"),
    "hold-active": ("rolls to keep still, but busy, at", "roll to keep still, but busy, at"),
    "stay-behind": ("stays behind at", "stay behind at"),
}


def describe(sheet: Sheet) -> str:
    facts = [f"Perception {sheet.perception}"]
    if sheet.stealth is not None:
        facts = [f"Stealth {sheet.stealth}", *facts, f"encumbrance {sheet.encumbrance}"]
    if sheet.smell:
        facts.append("Discriminatory Smell")
    return ", ".join(facts)


def yards(distance: float) -> str:
    if distance < YARDS.low:
        return "under 1 yd"
    if distance > YARDS.high:
        return "any distance"
    return f"{distance:,.1f}".removesuffix(".0") + " yd"


def span(leg: Leg) -> str:
    if leg.last == YARDS.high:
        return f"From {leg.first:,} yd out"
    return f"At {yards(leg.first)}" if leg.first == leg.last else f"From {leg.first:,} to {leg.last:,} yd"


def features(stretch: Stretch) -> str:
    present = {
        words(stretch.ground): stretch.ground != "ordinary",
        words(stretch.screen): stretch.screen != "none",
        "silent": stretch.silent,
        "downwind": stretch.downwind,
        f"extra {signed(stretch.extra)}": stretch.extra != 0,
    }
    return ", ".join(feature for feature, there in present.items() if there) or "ordinary ground"


def stretches(whole: Sequence[Stretch]) -> str:
    """From the outermost inwards, as a sneaker meets them."""
    return "; ".join(map(terrain, reversed(whole)))


def terrain(stretch: Stretch) -> str:
    where = f"closer than {yards(stretch.inside)}, " if stretch.inside else ""
    return f"{where}{features(stretch)} ({signed(stretch.modifier)})"


@public_words.register
def _set_out(event: events.SetOut) -> str:
    one, many = _SETTING_OUT[event.intent]
    rest = f"{yards(event.distance)}{aside(event.terms)}."
    return together("🎲", event.names, f"{one} {rest}", f"{many} {rest}")


@public_words.register
def _committed(event: events.Committed) -> str:
    return together("🤫", event.names, "commits to a move.", "commit to a move.")


@public_words.register
def _waiting(event: events.Waiting) -> str:
    return f"{'⏳' if event.seats else '-#'} Waiting for {roll_call(event.names)}."


@public_words.register
def _started(event: events.Started) -> str:
    rest = f"at {yards(event.distance)}, and can roll."
    return together("👣", event.names, f"starts {rest}", f"start {rest}")


@public_words.register
def _went_on(event: events.WentOn) -> str:
    rest = f"on without waiting for {roll_call(event.without)}."
    return together("⏩", event.names, f"goes {rest}", f"go {rest}")


@public_words.register
def _patrolled(event: events.Patrolled) -> str:
    if not event.yards:
        return together("🔦", event.names, "looks about.", "look about.")
    return together("🔦", event.names, f"walks {yards(event.yards)} closer.", f"walk {yards(event.yards)} closer.")


@public_words.register
def _remeasured(event: events.Remeasured) -> str:
    rest = f"{yards(event.distance)} from the nearest known observer."
    return together("📏", event.names, f"is {rest}", f"are {rest}")


@public_words.register
def _returned(event: events.Returned) -> str:
    return together("🛡️", event.names, "is back at the post, and observes.", "are back at the post, and observe.")


@public_words.register
def _still_detected(event: events.StillDetected) -> str:
    return f"🚨 {bold(event.name)} is detected, as its player's last character was on leaving."


@public_words.register
def _forced(event: events.Forced) -> str:
    return f"⏩ The GM stops waiting for {roll_call(event.names)}."


@public_words.register
def _arrived(event: events.Arrived) -> str:
    one, many = ("holds at", "hold at") if event.held else ("reaches", "reach")
    rest = f"{yards(event.yards)}{f', undetected by {roll_call(event.observers)}' if event.observers else ''}."
    return each("👣", event.names, f"{one} {rest}", f"{many} {rest}")


@public_words.register
def _detected(event: events.Detected) -> str:
    rest = f"{bold(event.sneaker)} at {yards(event.yards)}!"
    return each("🚨", event.observers, f"detects {rest}", f"detect {rest}")


@public_words.register
def _noticed(event: events.Noticed) -> str:
    rest = "something, but cannot tell what."
    return each("❓", event.observers, f"notices {rest}", f"notice {rest}")


@public_words.register
def _terrain_set(event: events.TerrainSet) -> str:
    whose = f" for {roll_call(event.names)}" if event.names else ""
    if event.names and event.cleared and event.stretch == Stretch():
        return f"🌲 Terrain{whose}: the same as everyone's."
    return f"🌲 {'All new terrain' if event.cleared else 'Terrain'}{whose}: {terrain(event.stretch)}."


@public_words.register
def _placed(event: events.Placed) -> str:
    where = f"at {yards(event.distance)}" if event.distance else ""
    status = {True: "detected", False: "free to sneak again", None: ""}[event.detected]
    rest = f"now {' '.join(filter(None, (status, where)))} (GM override)."
    return together("✏️", event.names, f"is {rest}", f"are {rest}")


@secret_words.register
def _rolled(event: events.Rolled) -> str:
    load = f", encumbrance {signed(-event.encumbrance)}" if event.encumbrance else ""
    bonus = f", bonus {signed(event.bonus)}" if event.bonus else ""
    effects = f", effects {signed(event.effects)}" if event.effects else ""
    working = f"Stealth {event.stealth}{load}{bonus}{effects}, rolled {event.dice}"
    return f"🎲 {bold(event.name)}: **margin {signed(event.margin)}** ({working})"


@secret_words.register
def _weighed(event: events.Weighed) -> str:
    guess = f"an observer who makes its roll exactly detects {bold(event.name)} at **{yards(event.estimate)}**"
    return f"📏 With {signed(event.modifier)} for terrain and stillness, {guess}."


@secret_words.register
def _moving(event: events.Moving) -> str:
    return f"🤫 {bold(event.name)} will move to {yards(event.to)} at {event.speed} yd a second, with the group."


@secret_words.register
def _left_post(event: events.LeftPost) -> str:
    rest = "until sent back with **Back to the post**, or `post` in `/gurps set`."
    return together(
        "⚠️",
        event.names,
        f"has left the post, and does not observe {rest}",
        f"have left the post, and do not observe {rest}",
    )


@secret_words.register
def _dice_given(event: events.DiceGiven) -> str:
    return f"🎲 Perception roll for {roll_call(event.observers)}: {event.dice} (own dice)."


@secret_words.register
def _contested(event: events.Contested) -> str:
    margins = f"margin {signed(event.sneaker_margin)} against {signed(event.observer_margin)}"
    if event.margin >= 0:
        result = f"Detected; it needed a roll {event.margin + 1} better"
    else:
        result = f"Undetected by {bold(event.observer)}; a roll {-event.margin} worse would have been caught"
    return f"⚖️ {bold(event.sneaker)} and {bold(event.observer)} at {yards(event.yards)}: {margins}. {result}."


@secret_words.register
def _secretly_sensed(event: events.SecretlySensed) -> str:
    sneaker = bold(event.sneaker)
    what = f"detected {sneaker} at {yards(event.detected_at)}" if event.detected_at else f"half noticed {sneaker}"
    return f"🚨 The secret {roll_call(event.observers)} {what}. The table knows nothing until you `/gm reveal`."
