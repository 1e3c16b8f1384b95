"""Reads the `.dnd4e` files of the D&D 4e Character Builder."""

from typing import Any
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from rules.dnd4e.state import SCORE, SKILL, Sheet
from rules.refusal import Bounds, Refusal

_DEPTH_LIMIT = 100
_SAVE_AGAIN = "Open the character in the Character Builder, save it again and send that file."


class _ShallowTree(TreeBuilder):
    """Gives up on absurd nesting at once, and not after building a million elements."""

    depth = 0

    def start(self, tag: Any, attrs: dict[Any, Any], /) -> Element:
        self.depth += 1
        if self.depth > _DEPTH_LIMIT:
            raise Refusal(f"That file is nested far deeper than any character is. {_SAVE_AGAIN}")
        return super().start(tag, attrs)

    def end(self, tag: str, /) -> Element:
        self.depth -= 1
        return super().end(tag)


def read(content: bytes) -> tuple[str, Sheet]:
    """The character's name, which may be empty, and its sheet."""
    parser = DefusedXMLParser(target=_ShallowTree(), forbid_dtd=True)
    try:
        parser.feed(content)
        root: Element = parser.close()
    except DefusedXmlException:
        raise Refusal(f"That file declares XML entities or a DTD, which I do not read. {_SAVE_AGAIN}") from None
    except (ParseError, LookupError, ValueError):
        raise Refusal(f"That file is cut short, damaged or not XML. {_SAVE_AGAIN}") from None
    if root.tag != "D20Character":
        raise Refusal("That XML file is not a 4e Character Builder character. Send the .dnd4e file it saves.")
    stats = {
        name: stat.get("value", "")
        for stat in root.iterfind("CharacterSheet/StatBlock/Stat")
        for name in (stat.get("name"), *(alias.get("name") for alias in stat.iterfind("alias")))
    }
    stealth, perception = _stat(stats, "Stealth", SKILL), _stat(stats, "Perception", SKILL)
    passive = _stat(stats, "Passive Perception", SCORE) if "Passive Perception" in stats else 10 + perception
    # A passive score that is only the usual one is left to follow Perception.
    sheet = Sheet(stealth, perception, None if passive == 10 + perception else passive)
    return root.findtext("CharacterSheet/Details/name", ""), sheet


def _stat(stats: dict[str | None, str], name: str, bounds: Bounds) -> int:
    try:
        return bounds.check(name, int(stats[name]))
    except (KeyError, ValueError):
        raise Refusal(f"That file has no number for {name}. {_SAVE_AGAIN}") from None
