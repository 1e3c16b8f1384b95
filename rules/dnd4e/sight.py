"""What an observer is up against, once its senses have cancelled what they can."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rules.spotting.senses import KnownSenses, Senses
from rules.spotting.state import Light

Cover = Literal["none", "cover", "concealment", "superior-cover", "total-concealment"]

COVERS: dict[str, str] = {
    "none": "no cover",
    "cover": "cover",
    "concealment": "concealment",
    "superior-cover": "superior cover",
    "total-concealment": "total concealment",
}
SENSES = KnownSenses(("low-light vision", "darkvision", "blindsight", "tremorsense", "truesight"))

_IN_THE_OPEN = +5
_COVER = {"cover": -2, "superior-cover": -5}
_CONCEALMENT = {"concealment": -2, "total-concealment": -5}


class Hindrance(NamedTuple):
    modifier: int
    cause: str


class Sight(NamedTuple):
    to_aware: Hindrance
    """The one best row that is left to the hider."""
    to_attack: tuple[Hindrance, ...]
    """The worst cover and the worst concealment, which add up."""
    invisible: bool


@lru_cache(maxsize=2048)
def sight_in(cover: Cover, light: Light, invisible: bool, senses: Senses, close: bool) -> Sight:
    feels = senses.among("blindsight", "tremorsense") if close else ""
    # Each kind of concealment, with the sense that sees through it.
    veils = [(Hindrance(_CONCEALMENT[cover], COVERS[cover]), feels)] if cover in _CONCEALMENT else []
    if light == "dim":
        veils.append((Hindrance(-2, "dim light"), senses.among("low-light vision", "darkvision") or feels))
    if light == "dark":
        veils.append((Hindrance(-5, "darkness"), senses.among("darkvision") or feels))
    sees_invisible = (senses.among("truesight") if close else "") or feels
    if invisible:
        veils.append((Hindrance(-5, "invisibility"), sees_invisible))

    concealed = sorted(veil for veil, sense in veils if not sense)[:1]
    covered = [Hindrance(_COVER[cover], COVERS[cover])] if cover in _COVER else []
    tremors = senses.among("tremorsense") if close and covered else ""
    helped_by = tremors or next((sense for _, sense in veils if sense), "")
    in_the_open = Hindrance(_IN_THE_OPEN, f"{COVERS['none']}, given {helped_by}" if helped_by else COVERS["none"])
    to_aware = min([*(() if tremors else covered), *concealed], default=in_the_open)
    return Sight(to_aware, (*covered, *concealed), invisible and not sees_invisible)
