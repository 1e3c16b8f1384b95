"""The components that Footpad writes are those that discord.py's own items would."""

import discord
from discord import ui

from bot.delivery import components
from bot.views.controls import Button, Link, Menu, Tracker

BUTTONS = (Button("Hide", Link("4e.hide", who="Darla"), "primary"), Button("End…", Link("gm.end"), "danger"))
MENU = Menu("Who acts?", Link("me", key="who"), ("Darla", "Gnoll 1", "Gnoll 2"), ("Gnoll 1",), many=True)
UNSAID = [("disabled", False), ("min_values", 1), ("required", True), ("spoiler", False)]


def without_defaults(node):
    if isinstance(node, dict):
        return {key: without_defaults(value) for key, value in node.items() if (key, value) not in UNSAID}
    return [without_defaults(each) for each in node] if isinstance(node, list) else node


def buttons():
    return [
        ui.Button(label="Hide", custom_id="4e.hide||0||Darla", style=discord.ButtonStyle.primary),
        ui.Button(label="End…", custom_id="gm.end||0||", style=discord.ButtonStyle.danger),
    ]


async def test_a_replys_rows():
    options = [discord.SelectOption(label=name, default=name == "Gnoll 1") for name in MENU.options]
    theirs = ui.View()
    for item in (ui.Select(custom_id="me||0|who|", placeholder="Who acts?", options=options, max_values=3), *buttons()):
        theirs.add_item(item)
    ours = components.view((MENU, (), BUTTONS))
    assert ours.to_components() == without_defaults(theirs.to_components())
    assert (ours.has_components_v2(), ours.is_finished()) == (theirs.has_components_v2(), True)


async def test_a_tracker():
    theirs = ui.LayoutView()
    theirs.add_item(ui.Container(ui.TextDisplay("The crypt"), ui.ActionRow(*buttons()), accent_colour=0x5B6EE1))
    ours = components.layout(Tracker("The crypt", (BUTTONS,), 0x5B6EE1))
    assert ours.to_components() == without_defaults(theirs.to_components())
    assert (ours.has_components_v2(), ours.is_finished()) == (theirs.has_components_v2(), True)
