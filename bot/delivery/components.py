"""The views' controls as discord.py's components.

Every view is stopped before it is sent, so discord.py keeps nothing for it: no timer, and nothing to lose
in a restart. Presses are routed by their custom ids instead.
"""

from functools import lru_cache
from typing import Any

import discord
from discord import ui

from bot.views.controls import Button, Field, Form, Menu, Row, Rows, Tracker

QUIET = discord.AllowedMentions.none()
"""For every edit: discord.py leaves the client's default off one that has no content."""


@lru_cache(maxsize=256)
def view(rows: Rows) -> ui.View:
    """A stopped view has no state, so every message with these controls can share it."""
    built = ui.View(timeout=None)
    for number, row in enumerate(rows):
        for item in _placed(row, number):
            built.add_item(item)
    built.stop()
    return built


def layout(tracker: Tracker) -> ui.LayoutView:
    """A container gives the tracker a frame and a colour, and unlike an embed it needs no permission."""
    rows: list[ui.ActionRow[Any]] = [ui.ActionRow(*_items(row)) for row in tracker.rows]
    built = ui.LayoutView(timeout=None)
    built.add_item(ui.Container(ui.TextDisplay(tracker.text), *rows, accent_colour=tracker.colour))
    built.stop()
    return built


def modal(form: Form) -> ui.Modal:
    built = ui.Modal(title=form.title, custom_id=form.link.custom_id)
    for field in form.fields:
        built.add_item(ui.Label(text=field.label, component=_input(field)))
    built.stop()
    return built


@lru_cache(maxsize=256)
def _placed(row: Row, number: int) -> list[ui.Item[Any]]:
    """Two panels differ in a row or two, and share the rest."""
    items = _items(row)
    for item in items:
        item.row = number
    return items


def _items(row: Row) -> list[ui.Item[Any]]:
    return [_select(row)] if isinstance(row, Menu) else [_button(button) for button in row]


def _button(button: Button) -> ui.Item[Any]:
    return ui.Button(label=button.label, custom_id=button.link.custom_id, style=discord.ButtonStyle[button.style])


def _select(menu: Menu) -> ui.Item[Any]:
    return ui.Select(
        custom_id=menu.link.custom_id,
        placeholder=menu.placeholder,
        options=[discord.SelectOption(label=option, default=option in menu.chosen) for option in menu.options],
        max_values=len(menu.options) if menu.many else 1,
    )


def _input(field: Field) -> ui.Item[Any]:
    if not field.options:
        return ui.TextInput(
            custom_id=field.key, placeholder=field.hint or None, required=field.required, max_length=200
        )
    options = [discord.SelectOption(label=option, default=option == field.hint) for option in field.options]
    least, most = (1, 1) if field.required else (0, len(options))
    return ui.Select(custom_id=field.key, options=options, required=field.required, min_values=least, max_values=most)
