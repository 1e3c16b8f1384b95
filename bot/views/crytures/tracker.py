"""The Crytures tracker. It is handed the public board, and nothing else."""

from collections.abc import Iterator

from bot.views.controls import (
    Rows,
)
from bot.views.crytures.screens import actions_left, turn_buttons
from bot.views.desk import GM, JOIN, ME
from bot.views.text import bold, escape, roll_call
from rules.crytures.state import (
    STATES,
    Board,
    State,
)

COLOURS: dict[State, int] = {"unaware": 0x4A90D9, "alert": 0xF0A020, "aware": 0xD9403A}
ROWS: Rows = (turn_buttons(), (JOIN, ME, GM))


def lines(board: Board) -> Iterator[str]:
    level = STATES.index(board.state)
    steps = (f"**{state.upper()}**" if state == board.state else state.title() for state in STATES)
    yield f"{'🟦🟧🟥'[level] * (level + 1)}{'⬛' * (2 - level)} {' › '.join(steps)}"
    if board.round:
        yield f"**Round {board.round}**{' · players act in any order' if board.any_order else ''}"
    else:
        yield "Join now. The GM begins with the GM button or `/crytures begin`."
    for place in board.order:
        active = place.current or (board.any_order and place.party and place.due)
        left = f" · {actions_left(place.majors, place.minors)}" if active and place.party else ""
        icon = "▶️" if place.current else "▫️" if place.due else "✔️"
        yield f"{icon} {roll_call(place.names)}{' · has the turn' * place.current}{left}{' · frozen' * place.frozen}"
    if board.round and board.state == "unaware":
        gm_step = not any(place.current for place in board.order)
        yield "▶️ The GM ends the round" if gm_step else "▫️ The GM ends the round"
    if board.characters_waiting:
        yield f"Party: {roll_call(board.characters_waiting)}"
    if board.enemies_waiting:
        yield f"Enemies: {roll_call(board.enemies_waiting)}"
    for thrower, direction in board.distractions:
        yield f"🪨 {bold(thrower)} has them looking: {escape(direction) or 'away'}"
