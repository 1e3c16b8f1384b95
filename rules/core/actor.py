"""Whoever is taking an action."""

from msgspec import Struct

from rules.core.dice import Die, Terms
from rules.core.refusal import NotTheGm, Refusal


class Actor(Struct, frozen=True):
    """A person at the table. The rules know a seat number and never a Discord account."""

    seat: int
    gm: bool
    die: Die
    own_dice: bool = True
    salt: bytes = b""
    """The encounter's own, so that nobody can work out the ids behind the marks that they are shown."""

    @property
    def may_bring_dice(self) -> bool:
        return self.own_dice or self.gm

    def require_gm(self, deed: str) -> None:
        if not self.gm:
            raise NotTheGm(f"Only the GM can {deed}.")

    def terms(self, roll: object | None, bonus: int = 0, extra_dice: int = 0) -> Terms:
        """The terms of a roll, provided that this actor may bring the dice they typed."""
        if roll is not None and not self.may_bring_dice:
            raise Refusal("The GM has turned own dice off. Leave out your own result, and I will roll for you.")
        return Terms(roll is not None, bonus, extra_dice)
