"""A game as one value. The shared code knows a game by this, and by nothing else."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, reduce
from operator import or_
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from bot.referee.encounter import Snapshot
from rules.core.actor import Actor
from rules.core.creature import Creature, Fixed
from rules.core.game import AnyGame
from rules.core.marks import Mark
from rules.core.outcome import Outcome
from rules.core.questions import Question, Questions, questions
from rules.core.reading import FileKind, Reading

if TYPE_CHECKING:
    from bot.cogs.game import GameCog
    from bot.referee.table import Table
    from bot.views.widgets import Buttons, Prompt, Screen, Tracker

State = TypeVar("State", bound=AnyGame)
Figure = TypeVar("Figure", bound=Creature)
Board = TypeVar("Board")


class Unreadable(Fixed, frozen=True):
    """Stands for a saved sheet that is damaged, so that its owner can still list it, replace it and delete it."""


class Character(NamedTuple):
    """A sheet outside any encounter."""

    game: str
    name: str
    sheet: Fixed

    @property
    def readable(self) -> bool:
        return not isinstance(self.sheet, Unreadable)

    def keeping(self, fields: Iterable[str], earlier: Fixed | None) -> "Character":
        """With those fields as an earlier sheet of its kind had them."""
        if type(earlier) is not type(self.sheet):
            return self
        return self._replace(sheet=replace(self.sheet, **{name: getattr(earlier, name) for name in fields}))


class Prep(NamedTuple):
    """One in a list."""

    game: str
    name: str


@dataclass(frozen=True)
class SheetKind:
    """The sheets of one side. Their options, form and parsing follow from the questions in the struct."""

    struct: type[Fixed]
    make: Callable[..., Fixed] | None = None
    """If a person is asked for something other than the struct's own fields."""
    placing: Questions = ()
    """What is asked along with a sheet, and belongs to the creature."""
    no_room_for: tuple[str, ...] = ()
    """What this side's form leaves out, though the other's has it."""

    @cached_property
    def questions(self) -> Questions:
        return questions(self.make or self.struct)

    @cached_property
    def in_form(self) -> Questions:
        return tuple(question for question in self.questions if question.key not in self.no_room_for)

    def sheet(self, values: Mapping[str, Any], earlier: Fixed | None = None) -> Fixed:
        """What the values leave unsaid stays as it is on an `earlier` sheet."""
        given = [each for each in self.questions if values.get(each.key) is not None]
        said = {name for each in given for name in (each.key, *each.ask.stands_in_for)}
        fields = self.struct.__struct_fields__ if isinstance(earlier, self.struct) else ()
        kept = {name: getattr(earlier, name) for name in fields if name not in said}
        asked = {each.key: kept[each.key] for each in self.questions if each.key in kept}
        return replace((self.make or self.struct)(**asked, **{each.key: values[each.key] for each in given}), **kept)

    def among(self, characters: Iterable[Character]) -> list[Character]:
        return [character for character in characters if isinstance(character.sheet, self.struct)]


class Setting(NamedTuple):
    """Its option in `/gm settings`, its line and its button follow from this."""

    question: Question
    """For a `bool`, or for one of several choices."""
    read: Callable[["Table"], bool | str]
    write: Callable[["Table", Any, Outcome], None]


class Scene(NamedTuple):
    """What the demo opens with."""

    advice: str
    commands: Sequence[tuple[str, str, Mapping[str, object]]]
    """Who uses each, of `GM` and `Player 1` to `Player 3`; its name; and its options."""


@dataclass(frozen=True, kw_only=True)
class RuleSet(Generic[State, Figure, Board]):
    title: str
    help: str
    state: type[State]
    cog: "type[GameCog[State]]"
    party: SheetKind
    others: SheetKind
    describe: Callable[[Any], str]
    """A sheet of either side, in a line."""
    file: FileKind | None = None
    stat_block: Callable[[str], Reading[Fixed]] | None = None
    """Reads one that the GM has pasted."""
    ways_to_add: "Buttons" = ()
    """Any of its own, for the panel's Add."""
    settings: tuple[Setting, ...] = ()
    demo: Scene

    board: Callable[[State], Board]
    tracker: Callable[[Board], "Tracker"]
    """It never sees the state, so it cannot show a secret."""
    standing: Callable[[State, Figure], str]
    """A creature as its player may see it."""
    prompt: Callable[[State, Actor, Sequence[Figure], Mark], "Prompt"]
    """What those creatures can do next. The mark means them."""
    attacks: Callable[[State, Actor, Sequence[Figure], Mark, Mark], "Prompt"] | None = None
    """The kinds of attack that those creatures can make. The marks mean them, and their targets."""

    targets: Callable[[State, Actor, Sequence[Figure]], Iterable[str]] = lambda game, actor, attackers: ()
    """What those attackers know of their targets before they choose one."""
    gm_view: Callable[[State, Sequence[Figure]], Iterable[str]]
    gm_prompt: Callable[[State, Actor], "Prompt"]
    """The GM's buttons for the whole encounter. The likely ones are those that play is waiting for."""
    gm_rulings: Callable[[State, Actor, Sequence[Figure]], "Buttons"] = lambda game, actor, focus: ()
    """The GM's rarer buttons, for those creatures or else for everyone."""
    answers: Mapping[str, Callable[[State, Actor, str], Outcome]] = field(default_factory=dict)
    """The action that answers the GM's call for each skill, if this game has calls."""
    picture: Callable[[State, int], tuple["Screen", int]] | None = None
    """One page of the GM's picture, and how many there are."""

    @property
    def key(self) -> str:
        """Its slash command, and its tag in the database."""
        return str(self.state.__struct_config__.tag)


AnyRuleSet = RuleSet[Any, Any, Any]


class RuleSets:
    def __init__(self, rule_sets: Iterable[AnyRuleSet]) -> None:
        self._by_key = {rules.key: rules for rules in rule_sets}
        snapshot: Any = Snapshot
        states = reduce(or_, (rules.state for rules in self))
        sheets = reduce(or_, (kind.struct for rules in self for kind in (rules.party, rules.others)))
        self.decode_snapshot: Callable[[bytes], Snapshot[AnyGame]] = msgspec.json.Decoder(snapshot[states]).decode
        self.decode_sheet: Callable[[bytes], Fixed] = msgspec.json.Decoder(sheets).decode

    def __iter__(self) -> Iterator[AnyRuleSet]:
        return iter(self._by_key.values())

    def __contains__(self, key: object) -> bool:
        return key in self._by_key

    def __getitem__(self, key: str) -> AnyRuleSet:
        return self._by_key[key]

    def of(self, game: AnyGame) -> AnyRuleSet:
        return self[str(game.__struct_config__.tag)]
