import re
from pathlib import Path

from discord import app_commands

from tests.bot.club import open_club

ROOT = Path(__file__).parent.parent


async def test_the_manual_lists_exactly_the_commands_options_and_choices_there_are(tmp_path):
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    async with open_club(tmp_path / "footpad.db") as club:
        commands = [each for each in club.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    usages = {
        " ".join([f"/{each.qualified_name}", *(p.display_name + "?" * (not p.required) for p in each.parameters)])
        for each in commands
    }
    assert set(re.findall(r"^\| `(/[^`]+)` \|", manual, re.MULTILINE)) == usages
    choices = {choice.value for each in commands for option in each.parameters for choice in option.choices}
    assert {choice for choice in choices if f"`{choice}`" not in manual} == set()


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    pages = list((ROOT / "docs").glob("*.md"))
    for page in (ROOT / "README.md", *pages):
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page.name for page in pages if f"(docs/{page.name})" not in readme] == []
