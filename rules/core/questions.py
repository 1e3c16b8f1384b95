"""A value that a person is asked for, declared once where it is used. Options, forms and parsing follow from it."""

from collections.abc import Callable
from dataclasses import dataclass
from inspect import Parameter, signature
from typing import Annotated, Any, Literal, NamedTuple, Protocol, get_args, get_origin

from rules.core.refusal import Bounds


class Vocabulary(Protocol):
    """For a value that is typed as words."""

    def read(self, text: str) -> object: ...

    def suggest(self, typed: str) -> list[str]: ...


@dataclass(frozen=True)
class Ask:
    """Goes in the `Annotated` type of a struct's field or a function's parameter."""

    label: str
    help: str
    bounds: Bounds | None = None
    example: str = ""
    option: str = ""
    """Its name in a command, if that is not the field's."""
    units: tuple[str, ...] = ()
    """What people may write after the number."""
    levels: tuple[str, ...] = ()
    """A word for each number within the bounds."""
    box: str = ""
    """A form has five boxes. Values with the same heading here share one."""
    in_form: bool = True
    """False for what a newcomer's form has no room for."""
    vocabulary: Vocabulary | None = None
    stands_in_for: tuple[str, ...] = ()
    """The fields of a sheet that are worked out from it, where they are not given."""


class Question(NamedTuple):
    key: str
    kind: Any
    """`int`, `bool`, `str`, a `Literal`, or what its vocabulary reads."""
    ask: Ask
    default: object = Parameter.empty

    @property
    def required(self) -> bool:
        return self.default is Parameter.empty

    @property
    def choices(self) -> tuple[str, ...]:
        return get_args(self.kind) if get_origin(self.kind) is Literal else ()

    @property
    def option(self) -> str:
        return self.ask.option or self.key.replace("_", "-")


Questions = tuple[Question, ...]


def questions(source: Callable[..., object]) -> Questions:
    """What a struct or a function asks for."""
    return tuple(
        Question(parameter.name, get_args(part)[0], get_args(part)[1], parameter.default)
        for parameter in signature(source).parameters.values()
        for part in (parameter.annotation, *get_args(parameter.annotation))
        if get_origin(part) is Annotated
    )


def optional(asked: Questions) -> Questions:
    """For changing some values and leaving the rest."""
    return tuple(question._replace(default=None) for question in asked)
