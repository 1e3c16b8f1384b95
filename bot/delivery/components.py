"""The views' controls as discord.py's components.

Every view is stopped before it is sent, so discord.py keeps nothing for it: no timer, and nothing to lose
in a restart. Presses are routed by their custom ids instead.
"""

from functools import lru_cache
from typing import Any

import discord
from discord import ButtonStyle, ComponentType, ui

from bot.views.controls import Button, Field, Form, Menu, Row, Rows, Tracker

QUIET = discord.AllowedMentions.none()
"""For every edit: discord.py leaves the client's default off one that has no content."""


_Component = dict[str, Any]


class _Written(ui.View):
    """Components that are already as Discord reads them.

    discord.py's items exist to call back, which these never do, and building them is a tenth of a panel's CPU.
    """

    def __init__(self, components: list[_Component], *, v2: bool = False) -> None:
        super().__init__(timeout=None)
        self._components, self._v2 = components, v2
        self.stop()

    def to_components(self) -> list[_Component]:
        return self._components

    def has_components_v2(self) -> bool:
        return self._v2


@lru_cache(maxsize=256)
def view(rows: Rows) -> ui.View:
    """A stopped view has no state, so every message with these controls can share it."""
    return _Written([_row(row) for row in rows if row])


def layout(tracker: Tracker) -> ui.View:
    """A container gives the tracker a frame and a colour, and unlike an embed it needs no permission."""
    parts = [{"type": ComponentType.text_display.value, "content": tracker.text}, *map(_row, tracker.rows)]
    container = {"type": ComponentType.container.value, "accent_color": tracker.colour, "components": parts}
    return _Written([container], v2=True)


@lru_cache(maxsize=64)
def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=form.title, custom_id=form.link.custom_id)
    for field in form.fields:
        built.add_item(ui.Label(text=field.label, component=_input(field)))
    built.stop()
    return built


@lru_cache(maxsize=256)
def _row(row: Row) -> _Component:
    """Two panels differ in a row or two, and share the rest."""
    controls = [_select(row)] if isinstance(row, Menu) else [_button(button) for button in row]
    return {"type": ComponentType.action_row.value, "components": controls}


def _button(button: Button) -> _Component:
    return {
        "type": ComponentType.button.value,
        "custom_id": button.link.custom_id,
        "label": button.label,
        "style": ButtonStyle[button.style].value,
    }


def _select(menu: Menu) -> _Component:
    return {
        "type": ComponentType.select.value,
        "custom_id": menu.link.custom_id,
        "placeholder": menu.placeholder,
        "options": [{"label": option, "value": option, "default": option in menu.chosen} for option in menu.options],
        "max_values": len(menu.options) if menu.many else 1,
    }


def _input(field: Field) -> ui.Item[Any]:
    if not field.options:
        return ui.TextInput(
            custom_id=field.key, placeholder=field.hint or None, required=field.required, max_length=200
        )
    options = [discord.SelectOption(label=option, default=option == field.hint) for option in field.options]
    least, most = (1, 1) if field.required else (0, len(options))
    return ui.Select(custom_id=field.key, options=options, required=field.required, min_values=least, max_values=most)
