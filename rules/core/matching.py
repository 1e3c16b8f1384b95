"""From what a person types to the names they mean."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice
from typing import NamedTuple

from rules.core.creature import Creature, alike
from rules.core.names import base_of, key, rank, shorten, singulars, split_copy, tidy
from rules.core.refusal import Refusal

SECRET = "(secret)"
"""Shown after a suggested name. Discord sometimes sends what it showed, so it is read too."""

_CANDIDATES_NAMED = 6
_SIDES = {"party": {True}, "others": {False}, "enemies": {False}, "all": {True, False}}
"""The words for a group, and whether its members are in the party."""


class Kind(NamedTuple):
    """Namesakes are copies of one another only if these agree."""

    secret: bool = False
    party: bool = False
    owner: int | None = None


class Index:
    """The names that one reader may know. Nothing outside them can show in a match or a refusal.

    A base name passes over its secret copies while it has known ones, so that the GM's `gnoll`
    does not walk an ambush into the open. The words for a group mean those of the `members` on that side.
    """

    def __init__(
        self,
        names: Iterable[str],
        kinds: Mapping[str, Kind] | None = None,
        noun: str = "creature",
        members: Sequence[Creature] | None = None,
        verb: str = "know of",
    ) -> None:
        self._members = members
        self._names = {key(name): name for name in names}
        self._kinds = dict(kinds or {})
        self._noun, self._verb = noun, verb
        self._unnumbered: dict[str, str] = {}
        # An Orc that has been joined by Orc 2 goes by Orc 1 here, which leaves `orc` to mean them all.
        for name, kind in self._kinds.items():
            first = self._names.get(base_of(name), name)
            # Only secret copies are lettered. A known Rex II has a name of its own.
            is_copy = first != name and self._kinds[first] == kind and (kind.secret or _is_numbered(name))
            if is_copy and key(f"{first} 1") not in self._names:
                self._unnumbered[f"{first} 1"] = first
        if renamed := {first: numbered for numbered, first in self._unnumbered.items()}:
            self._kinds = {renamed.get(name, name): kind for name, kind in self._kinds.items()}
            self._names = {key(name): name for name in self._kinds}

    def find(self, text: str) -> list[str]:
        """An exact match, else a unique abbreviation, else a list of those, ranges and base names."""
        found = self.candidates(text)
        if len(found) != 1 or self._is_group(key(text)):
            found = [name for part in dict.fromkeys(self._parts(text)) for name in self._some(part)]
        if not found:
            raise Refusal(f"Name a {self._noun}.")
        return list(dict.fromkeys([self._unnumbered.get(name, name) for name in found]))

    def is_secret(self, name: str) -> bool:
        """Of one creature, or of all that a base name means."""
        named = [name] if name in self._kinds else self._copies.get(key(name), [])
        return bool(named) and all(self._kinds.get(each, Kind()).secret for each in named)

    def candidates(self, text: str) -> list[str]:
        """The exact match, or else every name that the text could be short for."""
        return self._candidates(key(text)) or self._candidates(self._singular(key(text)))

    def one(self, text: str) -> str:
        found = self.candidates(text)
        if not found:
            raise Refusal(self._none_called(text))
        if len(found) > 1:
            more = ", …" if len(found) > _CANDIDATES_NAMED else ""
            named = ", ".join(found[:_CANDIDATES_NAMED])
            raise Refusal(f"“{shorten(tidy(text), 40)}” fits more than one: {named}{more}. Type more of it.")
        return found[0]

    def suggest(self, typed: str, limit: int) -> list[str]:
        """Ways to finish `typed` as one name."""
        wanted = key(typed)
        found = list(islice(self._completions(wanted), limit))
        return found or list(islice(self._completions(self._singular(wanted) or wanted), limit))

    def suggest_several(self, typed: str, limit: int) -> list[tuple[str, str]]:
        """Ways to finish `typed`: any list that it has begun, and an ending."""
        head, comma, tail = typed.rpartition(",")
        if not comma or any(self._completions(key(typed))):
            head, tail = "", typed
        listed = self.find_quietly(head) if head else []
        wanted = key(tail).removesuffix(SECRET).strip()
        fresh = (name for name in self._completions(wanted) if self._unnumbered.get(name, name) not in listed)
        endings = chain(self._groups(wanted), fresh, self._sides(wanted))
        return [(f"{tidy(head)}, " if head else "", ending) for ending in islice(endings, limit)]

    def find_quietly(self, text: str) -> list[str]:
        try:
            return self.find(text)
        except Refusal:
            return []

    def _completions(self, wanted: str) -> Iterator[str]:
        likely = self._candidates(wanted)
        yield from likely
        yield from (name for known, name in self._names.items() if wanted in known and name not in likely)

    def _groups(self, wanted: str) -> Iterator[str]:
        """The range that has been typed, or the base names that it could become."""
        if span := self._range(wanted):
            yield f"{span[0]}-{split_copy(span[-1])[1]}"
        bases = [base for base, suffix in map(split_copy, self._names.values()) if suffix]
        for base in dict.fromkeys(bases):
            if key(base).startswith(wanted) and key(base) not in self._names and bases.count(base) > 1:
                yield base

    def _sides(self, wanted: str) -> Iterator[str]:
        """The words for a group that the text could become, where one would mean several."""
        for word in ("party", "others", "all"):
            if word.startswith(wanted) and self._is_group(word) and len(self._group(word)) > 1:
                yield word

    def _is_group(self, word: str) -> bool:
        return word in _SIDES and self._members is not None and word not in self._names and word not in self._copies

    def _group(self, word: str) -> list[str]:
        return [member.name for member in self._members or () if member.party in _SIDES[word]]

    def _parts(self, text: str) -> Iterator[str]:
        """The items of a list. A name with commas of its own stays whole."""
        pieces = text.replace("\N{FULLWIDTH COMMA}", ",").split(",")
        longest = 1 + max((known.count(",") for known in self._names), default=0)
        while pieces:
            runs = range(min(longest, len(pieces)), 1, -1)
            size = next((size for size in runs if key(",".join(pieces[:size])) in self._names), 1)
            if key(part := ",".join(pieces[:size])):
                yield part
            del pieces[:size]

    def _some(self, part: str) -> list[str]:
        if self._is_group(key(part)):
            if group := self._group(key(part)):
                return group
            raise Refusal(f"“{key(part)}” means nobody that you can name for this. Name a {self._noun}.")
        if len(found := self.candidates(part)) == 1:
            return found
        if not found and key(part).endswith(SECRET):
            secret = {name: kind for name, kind in self._kinds.items() if kind.secret}
            if marked := Index(secret, secret).find_quietly(key(part).removesuffix(SECRET)):
                return marked
        base = key(part) if self._candidates(key(part)) else self._singular(key(part))
        copies = self._copies.get(base) or self._copies_begun(base, found)
        # The GM's known copies come first, then any of the party that share their name, then the secret.
        sides = alike(copies, lambda name: self._kinds.get(name, Kind())._replace(owner=None))
        if several := self._range(key(part)) or (sides[min(sides)] if sides else []):
            return several
        if not found and " " in key(part):
            raise Refusal(f"{self._none_called(part)} To name several, put commas between them, as in g1, g3.")
        return [self.one(part)]

    def _singular(self, wanted: str) -> str:
        """What it is the plural of, if some name has that as whole words, so that no slip becomes an abbreviation."""
        fitting = (form for form in singulars(wanted) if any(f" {form} " in f" {known} " for known in self._names))
        return next(fitting, "")

    def _none_called(self, text: str) -> str:
        """“There is none” would be false of a secret one."""
        return f"You {self._verb} no {self._noun} called “{shorten(tidy(text), 40)}”."

    def _copies_begun(self, wanted: str, candidates: list[str]) -> list[str]:
        """The candidates, if they are all copies under one base name that begins so."""
        bases = {key(base) if suffix else "" for base, suffix in map(split_copy, candidates)}
        return candidates if len(bases) == 1 and bases.pop().startswith(wanted) else []

    def _candidates(self, wanted: str) -> list[str]:
        if wanted in self._names:
            return [self._names[wanted]]
        if not wanted:
            return []
        # Most names fail on their first and last characters, and a list of ranges comes here a hundred times.
        first, last = wanted[0], wanted[-1]
        return [
            name
            for known, name in self._names.items()
            if (known[:1] == first and _begins(known, wanted)) or (known[-1:] == last and _is_short_for(name, wanted))
        ]

    @cached_property
    def _copies(self) -> dict[str, list[str]]:
        """By the key of their base name."""
        suffixed = (name for name in self._names.values() if split_copy(name)[1])
        return alike(suffixed, base_of)

    def _range(self, part: str) -> list[str]:
        """`g1-4` or `g1-g4`. Both ends must exist, so a range never outgrows the roster; gaps are fine."""
        left, _, right = part.rpartition("-")
        first = self._candidates(left.strip())
        if len(first) != 1:
            return []
        base, suffix = split_copy(first[0])
        series = [name for name in self._copies.get(key(base), ()) if _is_numbered(name) == suffix.isdigit()]
        last = [name for name in series if right.strip() == key(split_copy(name)[1]) or _is_short_for(name, right)]
        if not suffix or not last:
            return []
        low, high = sorted((_rank(first[0]), _rank(last[0])))
        return sorted((name for name in series if low <= _rank(name) <= high), key=_rank)


def among_saved(names: Iterable[str], noun: str) -> Index:
    """Of what its reader has saved."""
    return Index(names, noun=noun, verb="have")


def _begins(known: str, wanted: str) -> bool:
    """A prefix may not stop inside a number: with Gnoll 1 gone, `gnoll 1` is not Gnoll 12."""
    return known.startswith(wanted) and not known[len(wanted) - 1 : len(wanted) + 1].isdigit()


def _is_short_for(name: str, wanted: str) -> bool:
    """`g3`, `gnoll3` and `3` are short for Gnoll 3."""
    base, suffix = split_copy(name)
    if not suffix or not wanted.endswith(suffix.lower()):
        return False
    stem = wanted[: -len(suffix)].replace(" ", "")
    return key(base).replace(" ", "").startswith(stem) and (bool(stem) or suffix.isdigit())


def _is_numbered(name: str) -> bool:
    return split_copy(name)[1].isdigit()


def _rank(name: str) -> int:
    return rank(split_copy(name)[1])
