"""The Size column of the Size and Speed/Range Table, read at what the sneaker lost by."""

from functools import lru_cache
from itertools import count

_DECADE = (2, 3, 5, 7, 10, 15)
_BELOW_TWO_YARDS = {-1: 1.5, -2: 1}


@lru_cache(maxsize=256)
def detection_distance(lost_by: int) -> float:
    """In yards. Everything under a yard is 0, since nobody sneaks closer than one."""
    if lost_by < 0:
        return _BELOW_TWO_YARDS.get(lost_by, 0)
    decades, step = divmod(lost_by, len(_DECADE))
    yards: int = _DECADE[step] * 10**decades
    return yards


@lru_cache(maxsize=256)
def loss_that_detects(yards: int) -> int:
    """The smallest loss that gives away a sneaker at this distance."""
    return next(lost_by for lost_by in count(-2) if detection_distance(lost_by) >= yards)


def estimate(margin: int) -> float:
    """Where a sneaker with this margin is detected if the observer makes its roll exactly."""
    return detection_distance(-margin)
