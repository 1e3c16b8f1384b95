"""What counts as a name, when two names are the same, and how copies are told apart."""

import re
from collections.abc import Iterator
from functools import lru_cache
from unicodedata import category, normalize

from rules.core.refusal import Refusal

NAME_LIMIT = 32
TEXT_LIMIT = 100

# Controls, stray surrogates, and the marks that would turn the rest of a line round.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufeff]")
# A phone curls an apostrophe as it is typed, and a range copied from the tracker has a long dash.
_LOOKALIKES = str.maketrans("’‘“”–—−", "''\"\"---", "\u115f\u1160\u2800\ufe0e\ufe0f")
_PLURALS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("men", "man"), ("i", "us"))
_COPY = re.compile(r"(.+) ([1-9][0-9]{0,5}|[A-Z]{1,2})")


def tidy(text: str) -> str:
    """The text on one line, without stray spaces or control characters."""
    return " ".join(normalize("NFC", _UNPRINTABLE.sub("", " ".join(text.split()))).split())


@lru_cache(maxsize=4096)
def key(text: str) -> str:
    """Equal for two texts that a reader would take for the same name."""
    folded = normalize("NFKC", normalize("NFKC", tidy(text)).casefold()).translate(_LOOKALIKES)
    return " ".join("".join(char for char in folded if category(char) != "Cf").split())


def is_visible(text: str) -> bool:
    return any(category(char)[0] in "LNPS" for char in key(text))


def clean_name(text: str) -> str:
    name = tidy(text)
    if not is_visible(name):
        raise Refusal("A name needs at least one visible character.")
    if len(name) > NAME_LIMIT:
        raise Refusal(f"A name can have {NAME_LIMIT} characters; that one has {len(name)}.")
    return name


def clean_text(label: str, text: str | None) -> str:
    cleaned = tidy(text or "")
    if len(cleaned) > TEXT_LIMIT:
        raise Refusal(f"{label} can have {TEXT_LIMIT} characters; that one has {len(cleaned)}.")
    return cleaned


def shorten(text: str, limit: int = NAME_LIMIT) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip() + "…"


@lru_cache(maxsize=4096)
def split_copy(name: str) -> tuple[str, str]:
    """`Gnoll 3` gives `Gnoll` and its suffix `3`. A name that is no copy has an empty suffix."""
    copy = _COPY.fullmatch(name)
    return (copy[1], copy[2]) if copy else (name, "")


@lru_cache(maxsize=4096)
def base_of(name: str) -> str:
    """Equal for the copies of one creature."""
    return key(split_copy(name)[0])


def singulars(text: str) -> Iterator[str]:
    """The names that a key could be the plural of, as `swarms of rats` and `dire wolves` are."""
    words = text.split() if len(text) <= 2 * NAME_LIMIT else []
    for place, word in enumerate(words):
        for plural, singular in _PLURALS:
            if word.endswith(plural) and word != plural:
                yield " ".join([*words[:place], word.removesuffix(plural) + singular, *words[place + 1 :]])


def letters(rank: int) -> str:
    """1 is A, 26 is Z and 27 is AA."""
    rest, last = divmod(rank - 1, 26)
    return (letters(rest) if rest else "") + chr(ord("A") + last)


@lru_cache(maxsize=1024)
def rank(suffix: str) -> int:
    """Where a suffix stands in its own series, of numbers or of letters."""
    if suffix.isdigit():
        return int(suffix)
    return 26 * rank(suffix[:-1]) + ord(suffix[-1]) - ord("A") + 1 if suffix else 0
