"""Events as sentences. Each game's `words` adds its own to the functions here."""

from functools import singledispatch

from bot.referee.encounter import ROLLER, Line, Step, mention
from bot.views.text import bold, escape, roll_call, signed, together
from bot.views.widgets import Buttons
from rules.core import events
from rules.core.creature import Effect, Reach
from rules.core.outcome import Comparison, Outcome, PublicEvent, SecretEvent, Summons, Whisper

REACHES: dict[Reach, str] = {"close": "close to", "normal": "at normal range from", "away": "away from"}


@singledispatch
def public_words(event: PublicEvent) -> str:
    raise TypeError(f"{type(event).__name__} is not a public event with words")


@singledispatch
def secret_words(event: SecretEvent) -> str:
    raise TypeError(f"{type(event).__name__} is not a secret event with words")


@singledispatch
def summons_buttons(event: Summons) -> Buttons:
    """They go with the ping, to save those who are pinged from scrolling back to the tracker."""
    raise TypeError(f"{type(event).__name__} has no buttons")


def step(interaction: int, seat: int, outcome: Outcome) -> Step:
    """An outcome in words, as it is stored. The announcement is made of public events alone."""
    public = [public_words(event) for event in outcome.public]
    if public and outcome.acted_for:
        public.append(f"-# The GM acted for {roll_call(outcome.acted_for)}.")
    lines = tuple([secret_line(whisper) for whisper in outcome.whispers])
    return Step(interaction, seat, "\n".join(public), lines, revealed=outcome.revealed)


def secret_line(whisper: Whisper) -> Line:
    event = whisper.event
    if isinstance(event, PublicEvent):
        text = "\n".join(f"{line} *(not announced)*" for line in public_words(event).split("\n"))
    else:
        text = secret_words(event)
    margin = event.margin if isinstance(event, Comparison) else None
    retold = secret_words(whisper.roll.by(ROLLER)) if whisper.roll else ""
    return Line(
        text, whisper.reader, whisper.secret_ids, margin, whisper.urgent, whisper.withheld, retold, whisper.working
    )


@public_words.register
def _started(event: events.Started) -> str:
    return f"🎲 The encounter is started by {mention(event.seat)}."


@public_words.register
def _joined(event: events.Joined) -> str:
    return f"👋 {bold(event.name)} joins, played by {_player(event.seat)}."


@public_words.register
def _added(event: events.Added) -> str:
    return together("👥", event.names, "enters.", "enter.")


@public_words.register
def _revealed(event: events.Revealed) -> str:
    return together("❗", event.names, "is revealed!", "are revealed!")


@public_words.register
def _left(event: events.Left) -> str:
    return together("🚪", event.names, "leaves the encounter.", "leave the encounter.")


@public_words.register
def _assigned(event: events.Assigned) -> str:
    player = _player(event.seat)
    return together("🤝", event.names, f"is now played by {player}.", f"are now played by {player}.")


def _player(seat: int | None) -> str:
    return "the GM" if seat is None else mention(seat)


@public_words.register
def _side_changed(event: events.SideChanged) -> str:
    side = "the party" if event.party else "the others"
    return together("🔀", event.names, f"is now with {side}.", f"are now with {side}.")


@public_words.register
def _name_changed(event: events.NameChanged) -> str:
    return together("🏷️", event.former, f"is now {roll_call(event.names)}.", f"are now {roll_call(event.names)}.")


@public_words.register
def _sheet_changed(event: events.SheetChanged) -> str:
    return f"✏️ The sheet of {roll_call(event.names)} has changed."


@public_words.register
def _scene_loaded(event: events.SceneLoaded) -> str:
    return "🎬 A new scene begins, and the party starts afresh. The tracker has how things stand."


@public_words.register
def _co_gm_set(event: events.CoGmSet) -> str:
    role = "is now a co-GM, and can read every secret" if event.added else "is no longer a co-GM"
    return f"🎩 {mention(event.seat)} {role}."


@public_words.register
def _took_over(event: events.TookOver) -> str:
    return f"🎩 {mention(event.seat)} takes over as GM, and can read every secret."


@public_words.register
def _own_dice_set(event: events.OwnDiceSet) -> str:
    return "⚙️ Players may type in their rolls." if event.allowed else "⚙️ From now on I roll for the players."


@public_words.register
def _ended(event: events.Ended) -> str:
    return "🏁 The encounter has ended."


@public_words.register
def _reopened(event: events.Reopened) -> str:
    return "🔓 The encounter is reopened, as it stood when it ended."


def effect_words(effect: Effect) -> str:
    parts = (("Stealth", effect.stealth), ("Perception", effect.perception))
    return f"{escape(effect.name)} ({', '.join(f'{skill} {signed(size)}' for skill, size in parts if size)})"


@public_words.register
def _effect_added(event: events.EffectAdded) -> str:
    rest = f"{effect_words(event.effect)}{_giver(', from', event.by)}."
    return together("✨", event.names, f"gains {rest}", f"gain {rest}")


@public_words.register
def _effect_removed(event: events.EffectRemoved) -> str:
    rest = f"{escape(event.name)}{_giver(', removed by', event.by)}."
    return together("✨", event.names, f"loses {rest}", f"lose {rest}")


def _giver(lead: str, by: events.Giver) -> str:
    return "" if by is None else f"{lead} {_player(None if by == 'gm' else by)}"


@secret_words.register
def _prepared(event: events.Prepared) -> str:
    scores = ", ".join(f"**{label} {score:,}**" for label, score in event.scores)
    return f"🗂️ {roll_call(event.names)}: {scores} (prepared)"


@secret_words.register
def _not_saved(event: events.NotSaved) -> str:
    return f"-# That is for this encounter only, and does not change the saved sheet of {roll_call(event.names)}."


@secret_words.register
def _reach_set(event: events.ReachSet) -> str:
    rest = f"{'still' if event.earlier else 'now'} {REACHES[event.reach]} {roll_call(event.to) or 'everyone'}"
    why = ", by your ruling for the pair" if event.earlier else ""
    return together("📏", event.names, f"is {rest}{why}.", f"are {rest}{why}.")


@secret_words.register
def _renamed(event: events.Renamed) -> str:
    return f"🏷️ The secret {bold(event.old)} is now called {bold(event.new)}."


@secret_words.register
def _overridden(event: events.Overridden) -> str:
    values = ", ".join(f"{label} {value}" for label, value in event.changes)
    return f"✏️ GM override for {roll_call(event.names)}: {values}."
