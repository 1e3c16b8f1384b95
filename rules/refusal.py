"""How the rules say no."""

from typing import NamedTuple


class Refusal(Exception):
    """An action that cannot be taken. The message is plain text, for the eyes of whoever tried it."""


class Bounds(NamedTuple):
    """The values that a number may take, ends included."""

    low: int
    high: int

    def check(self, label: str, value: int) -> int:
        if not self.low <= value <= self.high:
            raise Refusal(f"{label} must be from {self.low:,} to {self.high:,}, not {value:,}.")
        return value
