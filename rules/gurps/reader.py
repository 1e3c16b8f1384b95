"""Reads the `.gcs` files of GURPS Character Sheet, versions 2 to 5."""

import json
import re
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from rules.gurps.state import LEVEL, UNTRAINED, Sheet
from rules.names import is_visible, key, shorten
from rules.refusal import Refusal

_VERSIONS = range(2, 6)
_LOADS = (1, 2, 3, 6)
"""The most that each level of encumbrance carries, in Basic Lifts. The fifth level takes all the rest."""
# GCS converts as GURPS does, at two pounds to the kilogram.
_POUNDS: dict[str, int | Fraction] = {
    "": 1,
    "lb": 1,
    "#": 1,
    "oz": Fraction(1, 16),
    "tn": 2000,
    "t": 2000,
    "kg": 2,
    "g": Fraction(1, 500),
}
_WEIGHT = re.compile(r"([-+]?[0-9][0-9,]{0,30}(?:\.[0-9]{1,30})?) ?([a-z#]*)")

_SAVE_AGAIN = "Open the character in GCS, save it again and send that file."
_TOO_OLD = "That file is too old: it stores no skill levels. Save it again in a recent GCS, or use /gurps join."

_Number = Annotated[float, Meta(gt=-1e18, lt=1e18)]


class _Calc(Struct):
    value: _Number | str | None = None
    level: _Number | None = None
    basic_lift: str | None = None
    extended_weight: str | None = None
    extended_weight_for_skills: str | None = None


class _Row(Struct):
    attr_id: str = ""
    name: str = ""
    specialization: str = ""
    calc: _Calc | None = None
    children: "list[_Row] | None" = None


class _Profile(Struct):
    name: str = ""
    title: str = ""


class _Header(Struct):
    version: int
    type: str = "character"


class _Character(Struct):
    profile: _Profile | None = None
    attributes: list[_Row] | None = None
    skills: list[_Row] | None = None
    equipment: list[_Row] | None = None
    calc: _Calc | None = None


def read(content: bytes) -> tuple[str, Sheet]:
    """The character's name, which may be empty, and its sheet."""
    character = _parse(content)
    perception = _attribute(character, "per", "Perception")
    encumbrance = _encumbrance(character)
    rows = [row for row in _every(character.skills or []) if key(row.name) == "stealth" and row.children is None]
    general = [row for row in rows if not row.specialization] or rows
    if levels := [row.calc.level for row in general if row.calc and row.calc.level is not None]:
        # GCS has taken the load off already, and play will take it off again.
        stealth = int(max(levels)) + encumbrance
    elif rows:
        raise Refusal(f"That file lists Stealth but gives it no level. {_SAVE_AGAIN}")
    else:
        stealth = max(_attribute(character, "dx", "DX"), _attribute(character, "iq", "IQ")) + UNTRAINED
    profile = character.profile or _Profile()
    sheet = Sheet(LEVEL.check("Perception", perception), LEVEL.check("Stealth", stealth), encumbrance)
    return profile.name if is_visible(profile.name) else profile.title, sheet


def _parse(content: bytes) -> _Character:
    try:
        document = json.loads(content)
        header = msgspec.convert(document, _Header)
        if header.type != "character":
            raise Refusal("That GCS file is a template or a library, not a character. Send a character's file.")
        if header.version < _VERSIONS.start:
            raise Refusal(_TOO_OLD)
        if header.version not in _VERSIONS:
            raise Refusal("That file is from a newer GCS than I can read. Use /gurps join for now.")
        return msgspec.convert(document, _Character)
    except RecursionError:
        raise Refusal(f"That file is nested far deeper than any character is. {_SAVE_AGAIN}") from None
    except msgspec.ValidationError:
        raise Refusal(f"That JSON file is not a GCS character. {_SAVE_AGAIN}") from None
    except ValueError:
        if b"<character" in content[:1000]:
            raise Refusal(_TOO_OLD) from None
        raise Refusal(f"That file is cut short, damaged or not from GCS. {_SAVE_AGAIN}") from None


def _every(rows: list[_Row]) -> Iterator[_Row]:
    waiting = list(rows)
    while waiting:
        yield (row := waiting.pop())
        waiting += row.children or []


def _attribute(character: _Character, attr_id: str, label: str) -> int:
    for row in character.attributes or []:
        if row.attr_id == attr_id and row.calc and isinstance(row.calc.value, float):
            return int(row.calc.value)
    raise Refusal(f"That file has no number for {label}. {_SAVE_AGAIN}")


def _encumbrance(character: _Character) -> int:
    calcs = [item.calc or _Calc() for item in character.equipment or []]
    carried = sum(_pounds(calc.extended_weight_for_skills or calc.extended_weight, "an item") for calc in calcs)
    if carried <= 0:
        return 0
    lift = _pounds((character.calc or _Calc()).basic_lift, "Basic Lift")
    return sum(carried > lift * load for load in _LOADS)


def _pounds(text: str | None, label: str) -> Fraction:
    if text is None:
        raise Refusal(f"That file has no weight for {label}, so I cannot tell the encumbrance. {_SAVE_AGAIN}")
    weight = _WEIGHT.fullmatch(text.strip().lower())
    if not weight or weight[2] not in _POUNDS:
        raise Refusal(f"I cannot read the weight “{shorten(key(text))}” of {label}. {_SAVE_AGAIN}")
    return Fraction(weight[1].replace(",", "")) * _POUNDS[weight[2]]
