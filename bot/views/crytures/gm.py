"""The real Difficulty, the whole order and the real chances, for the GM."""

from collections.abc import Iterator

from bot.views.controls import Button, Link
from bot.views.crytures.screens import sheet
from bot.views.desk import flagged
from bot.views.text import percent
from rules.creature import alike
from rules.crytures.pool import chance
from rules.crytures.state import Crytures, Figure, Sheet


def buttons(game: Crytures) -> tuple[Button, ...]:
    if not game.round:
        return (Button("Begin", Link("crytures.begin"), "success"),)
    current = game.current()
    label = "Next round" if not current else "Skip this player" if current[0].party else "End enemies' turn"
    return (Button(label, Link("crytures.next", str(game.turns)), "secondary" if "Skip" in label else "success"),)


def view(game: Crytures, focus: list[Figure]) -> Iterator[str]:
    difficulty = game.difficulty
    yield f"The enemies are **{game.state.upper()}**. The Difficulty, their Highest Awareness, is **{difficulty}**."
    for group in game.order(secrets=True):
        yield f"{'▶️' if group[0].batch == game.turn else '▫️'} {flagged(group)}: Initiative {group[0].initiative}"
    for its_sheet, group in alike(focus or game.roster.creatures, lambda figure: figure.sheet).items():
        if isinstance(its_sheet, Sheet):
            spaces = range(1, its_sheet.speed + 1)
            moves = " / ".join(percent(chance(its_sheet.move_dice, difficulty, count)) for count in spaces)
            freeze = percent(chance(its_sheet.freeze_dice, difficulty, 1))
            yield f"👣 {flagged(group)}: Freeze {freeze}. Move 1–{its_sheet.speed} spaces: {moves}"
        yield f"-# {flagged(group)}: {sheet(its_sheet)}"
