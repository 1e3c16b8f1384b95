"""What one observer's senses make of one creature, whatever its Stealth has earned."""

from functools import lru_cache
from typing import Literal, NamedTuple

from rules.spotting.senses import KnownSenses, Senses
from rules.spotting.state import Light

Cover = Literal["none", "lesser", "standard", "greater", "concealed"]

COVERS: dict[str, str] = {
    "none": "no cover",
    "lesser": "lesser cover",
    "standard": "standard cover",
    "greater": "greater cover",
    "concealed": "concealment",
}
STEALTH_BONUS: dict[Cover, int] = {"none": 0, "lesser": 0, "standard": 2, "greater": 4, "concealed": 0}
AC_BONUS: dict[Cover, int] = {"lesser": 1, "standard": 2, "greater": 4}

_VISION = ("low-light vision", "darkvision")
_SPECIAL = ("scent", "tremorsense", "echolocation", "lifesense", "wavesense", "motion sense", "thoughtsense")
SENSES = KnownSenses((*_VISION, *_SPECIAL, "spiritsense", "bloodsense", "hearing"))


class Sight(NamedTuple):
    unobservable: bool
    concealed: bool
    screened: bool
    sensed: bool
    """By a close imprecise sense, which gives its square away."""


@lru_cache(maxsize=2048)
def sight_in(cover: Cover, light: Light, invisible: bool, senses: Senses, close: bool) -> Sight:
    special = [sense for sense in senses.special if close and sense.name not in _VISION]
    acuities = {sense.acuity or ("precise" if sense.name == "echolocation" else "imprecise") for sense in special}
    by_eye = "precise" not in acuities
    unobservable = by_eye and (invisible or (light == "dark" and not senses.among("darkvision")))
    concealed = by_eye and (cover == "concealed" or (light == "dim" and not senses.among(*_VISION)))
    return Sight(
        unobservable, concealed, unobservable or concealed or STEALTH_BONUS[cover] > 0, "imprecise" in acuities
    )
