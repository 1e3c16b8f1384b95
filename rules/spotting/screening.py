"""For the games in which nobody can hide without a screen: cover, darkness or the like."""

from typing import Any, ClassVar, Protocol, TypeVar

from rules.core.refusal import Refusal
from rules.spotting.game import Spotting
from rules.spotting.placing import place
from rules.spotting.senses import NORMAL
from rules.spotting.state import H, Light


class _Sight(Protocol):
    @property
    def screened(self) -> bool: ...


S = TypeVar("S", bound=_Sight)


class Screening(Spotting[H, S]):
    assumed_cover: ClassVar[str]
    """What a hider is taken to have if it names none."""
    covers_kept: ClassVar[tuple[str, ...]]
    """Those that it keeps instead, if it has one already."""
    no_screen: ClassVar[str]
    """Why `{name}` cannot hide in the open."""

    def is_screened(self, figure: H) -> bool:
        """From normal vision, by its own place, whatever the GM has ruled against single observers."""
        return self.sight_in(self.cover_of(figure), self.light_on(figure), figure.invisible, NORMAL, False).screened

    def cover_to_hide(self, hider: H) -> Any:
        own = self.cover_of(hider)
        return own if hider.invisible or own in self.covers_kept else self.assumed_cover

    def take_cover(self, hider: H, cover: str | None = None, light: Light | None = None) -> None:
        """One word is enough to hide: with no cover named it takes the assumed one, and the GM can object."""
        place(hider, cover, light)
        if not cover and self.cover_to_hide(hider) != self.cover_of(hider):
            hider.borrowed = self.cover_to_hide(hider)

    def find_cover(self, hider: H, cover: str | None = None, light: Light | None = None) -> None:
        """The same, where it must end up screened."""
        self.take_cover(hider, cover, light)
        if not self.is_screened(hider):
            raise Refusal(self.no_screen.format(name=hider.name))
