"""The 4e tracker. It is handed the public board, and nothing else."""

from collections.abc import Iterator

from bot.views.controls import (
    Button,
    Link,
    Rows,
)
from bot.views.desk import GM, JOIN, ME, sides
from bot.views.dnd4e.words import cover_name
from bot.views.text import roll_call
from rules.creature import alike, names_of
from rules.dnd4e.state import Board

COLOUR = 0x5B6EE1
ROWS: Rows = (
    (
        Button("Hide", Link("4e.hiding"), "primary"),
        Button("Perceive", Link("4e.perceive"), "primary"),
        Button("Attack", Link("4e.aiming"), "primary"),
    ),
    (JOIN, ME, GM),
)


def lines(board: Board) -> Iterator[str]:
    yield f"The scene gives {cover_name(board.cover)}."
    for heading, side in sides(board.standings):
        yield heading
        for (hidden, cover, against), group in alike(side, lambda s: (s.hidden, s.cover, s.against)).items():
            status = "🥷 {} · HIDDEN" if hidden else "▫️ {}"
            rulings = alike(against, lambda ruling: ruling[1]).items()
            exceptions = (f"; {cover_name(its)} against {roll_call(tuple(dict(some)))}" for its, some in rulings)
            yield f"{status.format(roll_call(names_of(group)))} · {cover_name(cover)}{''.join(exceptions)}"
