"""Options that recur: their types, their descriptions and their autocomplete."""

from collections.abc import Callable, Iterable
from inspect import Parameter, signature
from typing import TYPE_CHECKING, Any, TypeVar

from discord import app_commands
from discord.app_commands import Choice, Range, Transform

from bot.cogs.base import Interaction
from bot.referee.ruleset import AnyRuleSet, SheetKind
from bot.referee.saved import labelled
from bot.referee.table import Table
from bot.views.widgets import MENU_LIMIT
from rules.core import effects
from rules.core.creature import Creature
from rules.core.dice import BONUS
from rules.core.matching import SECRET, Index
from rules.core.questions import Question, Vocabulary
from rules.core.roster import COUNT, index

if TYPE_CHECKING:
    from bot.client import Footpad  # noqa: F401 (named only in a base class)

Callback = TypeVar("Callback", bound=Callable[..., object])

_CHOICE_LIMIT = 100
_TYPED_LIMIT = 600

_DESCRIPTIONS = {
    "who": "Who acts, if you have a choice. Several: g1, g3 or g1-4 or gnoll or party",
    "target": "One creature or several: g1, g3 or g1-4 or gnoll or others",
    "bonus": "A modifier for this roll. The table is told its size",
    "count": "How many copies. They are numbered for you",
    "secret": "Keep them unknown to the table until they are revealed",
}


def described(**own: str) -> Callable[[Callback], Callback]:
    """Like `app_commands.describe`, with the recurring options filled in."""

    def decorate(callback: Callback) -> Callback:
        recurring = {name: text for name, text in _DESCRIPTIONS.items() if name in signature(callback).parameters}
        return app_commands.describe(**recurring | own)(callback)

    return decorate


def options(*asked: Question) -> Callable[[Callback], Callback]:
    """Gives a command an option for each question. They arrive in its `**values`, and come before any keyword-only."""

    def decorate(callback: Callback) -> Callback:
        own = signature(callback).parameters.values()
        added = [
            Parameter(each.key, Parameter.KEYWORD_ONLY, default=each.default, annotation=_type(each)) for each in asked
        ]
        before = [parameter for parameter in own if parameter.kind <= Parameter.POSITIONAL_OR_KEYWORD]
        after = [parameter for parameter in own if parameter.kind is Parameter.KEYWORD_ONLY]
        vars(callback)["__signature__"] = signature(callback).replace(parameters=[*before, *added, *after])
        app_commands.rename(**{each.key: each.option for each in asked})(callback)
        return app_commands.describe(**{each.key: each.ask.help for each in asked})(callback)

    return decorate


def _type(question: Question) -> Any:
    ranged: Any = Range
    bounds = question.ask.bounds
    if question.ask.vocabulary:
        return _Words(question.ask.vocabulary)
    return ranged[int, bounds.low, bounds.high] if bounds else question.kind


class _Names(app_commands.Transformer["Footpad"]):
    """Text with suggestions. They are only that: the rules match what is submitted."""

    @property
    def max_value(self) -> int:
        return _TYPED_LIMIT

    async def transform(self, interaction: Interaction, value: str, /) -> object:
        return value

    async def autocomplete(
        self, interaction: Interaction, value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        suggestions = await self.suggest(interaction, str(value)[:_TYPED_LIMIT])
        return [Choice(name=name, value=text) for name, text in suggestions if len(name) <= _CHOICE_LIMIT]

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        """What each suggestion shows, and what it types."""
        raise NotImplementedError


class _Creatures(_Names):
    """A command's checks do not run for its autocomplete, so each pool holds only what its reader may know."""

    def __init__(self, pool: Callable[[Table], list[Creature]]) -> None:
        self._pool = pool

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        table = await interaction.client.referee.peek(interaction)
        names = index(self._pool(table) if table else [])
        return [
            (f"{head}{ending} {SECRET}" if names.is_secret(ending) else head + ending, head + ending)
            for head, ending in names.suggest_several(typed, MENU_LIMIT)
        ]


class _Words(_Names):
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary

    async def transform(self, interaction: Interaction, value: str, /) -> object:
        return self._vocabulary.read(value)

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        return [(text, text) for text in self._vocabulary.suggest(typed)]


class _Effects(_Names):
    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        table = await interaction.client.referee.peek(interaction)
        names = effects.names(_affectable(table)) if table else []
        return _matching(names, typed)


class _Preps(_Names):
    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        names = [prep.name for prep in await interaction.client.preps.saved(interaction)]
        return _matching(names, typed)


class _Saved(_Names):
    def __init__(self, side: Callable[[AnyRuleSet], SheetKind] | None) -> None:
        self._side = side

    async def suggest(self, interaction: Interaction, typed: str) -> list[tuple[str, str]]:
        saved = await interaction.client.saved.of(interaction)
        if self._side and (table := await interaction.client.referee.peek(interaction)):
            saved = self._side(table.rules).among(saved)
        return _matching(labelled(saved), typed)


def _matching(names: Iterable[str], typed: str) -> list[tuple[str, str]]:
    return [(name, name) for name in Index(names).suggest(typed, MENU_LIMIT)]


def _playable(table: Table) -> list[Creature]:
    return table.roster.playable(table.actor)


def _visible(table: Table) -> list[Creature]:
    return table.roster.visible_to(table.actor)


def _affectable(table: Table) -> list[Creature]:
    return effects.affectable(table.game, table.actor)


def _party(table: Table) -> list[Creature]:
    return [creature for creature in _visible(table) if creature.party]


def _secret(table: Table) -> list[Creature]:
    return [creature for creature in _visible(table) if creature.secret]


Who = Transform[str, _Creatures(_playable)]
Target = Transform[str, _Creatures(_visible)]
Secret = Transform[str, _Creatures(_secret)]
Companion = Transform[str, _Creatures(_party)]
Affected = Transform[str, _Creatures(_affectable)]
EffectName = Transform[str, _Effects()]
PrepName = Transform[str, _Preps()]
SavedCharacter = Transform[str, _Saved(lambda rules: rules.party)]
SavedCreature = Transform[str, _Saved(lambda rules: rules.others)]
AnySaved = Transform[str, _Saved(None)]

# Longer than the rules allow, so that stray spaces are forgiven and the refusal can name the limit.
Text = Range[str, 1, 300]
Bonus = Range[int, BONUS.low, BONUS.high]
Count = Range[int, COUNT.low, COUNT.high]
