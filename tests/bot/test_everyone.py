"""Every command and every control, as the GM, as a creature's player, and as an administrator who only watches."""

from functools import partial

import discord
import pytest
from discord import app_commands

from bot.games import GAMES
from bot.views.controls import Dialog, every_kind
from tests import catalogue
from tests.games import FOLDERS, KITS, every_game
from tests.kits import ALL

KINDS = {kind.__struct_config__.tag: kind for kind in every_kind()}
LEAVE_THE_TABLE = {"forget", "gm.recap", "prep.delete"}
"""Controls that cannot be undone, and have tests of their own."""


async def prepare(club, game):
    await club.set_up(game)
    await club.gm.slash("gm add", character="Gnoll", secret=True)
    await club.gm.slash(f"{game} add", name="Stalker", secret=True, **KITS[game].gnoll)
    for move in KITS[game].under_way:
        await club.play(move)


def check_discretion(answer, name, game):
    said, secrets = str(answer.components), KITS[game].darlas_secrets
    assert "another version" not in said, "a control has no handler"
    assert name == "gm" or "Gnoll A" not in said
    for secret in secrets:
        assert name != "admin" or secret not in said
        assert secret not in answer.heard


def tag(control):
    return control["custom_id"].partition(",")[0]


def kind_of(control):
    return tag(control), control.get("label") or control["placeholder"]


async def use(person, shown, control, game):
    """A form is filled in and sent. The answer has the tags of what led to it."""
    answer, tags = await person.use(shown, control), {tag(control)}
    if form := answer.result.modal:
        answer, tags = await person.submit(answer, **catalogue.answers(game, form)), tags | {tag(form)}
    answer.tags, answer.through_a_form = tags, bool(form)
    return answer


async def test_the_catalogue_is_the_whole_tree(club):
    commands = [each for each in club.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    assert {each.qualified_name for each in commands} == {name for game in KITS for name in catalogue.commands(game)}


@pytest.mark.parametrize(("game", "command"), [(game, name) for game in KITS for name in catalogue.commands(game)])
async def test_a_command_is_for_those_it_is_for(club, game, command):
    await prepare(club, game)
    for earlier, options in catalogue.before(game, command):
        assert not (await club.gm.slash(earlier, **options)).refused
    options, allowed = catalogue.commands(game)[command]
    options = options | ({"user": club.bo} if "user" in options else {})
    before = await club.encounter()
    for name in sorted(ALL - allowed):
        answer = await getattr(club, name).slash(command, **options)
        assert answer.refused, f"{name}: {answer.text}"
        assert await club.encounter() == before
        check_discretion(answer, name, game)
    # The one with the least authority of those who may.
    name = next(name for name in ("admin", "ann", "gm") if name in allowed)
    answer = await getattr(club, name).slash(command, **options)
    assert not answer.refused, answer.text
    check_discretion(answer, name, game)


class Explorer:
    """Uses each kind of control that can be reached from a screen. One that acts is used twice, and then undone."""

    def __init__(self, club, game, kind_of=kind_of):
        self.club, self.game, self.kind_of = club, game, kind_of
        self.worked, self.acted, self.shown = set(), set(), {}

    async def explore(self, name, show):
        person, ways, queued = getattr(self.club, name), [[]], set()
        for way in ways:
            start, shown = await self.club.encounter(), await show()
            for kind in way:
                # A screen can differ a little from one visit to the next, as when a name has been saved.
                if control := next((each for each in shown.controls if self.kind_of(each) == kind), None):
                    screen, steps = shown, (await self.club.encounter()).steps
                    shown = await use(person, screen, control, self.game)
                    check_discretion(shown, name, self.game)
            if way and control and not shown.refused:
                self.worked |= shown.tags
                if (await self.club.encounter()).steps > steps and tag(control) not in self.acted:
                    await self.use_again(person, screen, control, shown)
            at_the_start = (await self.club.encounter()).undoable == start.undoable
            for control in shown.controls:
                kind, undoes_the_start = self.kind_of(control), at_the_start and tag(control) == "gm.undo"
                # One from a step that is about to be undone may be stale, and so refused whoever presses it.
                if at_the_start or kind not in self.shown:
                    self.shown[kind] = shown, control
                if kind not in queued and tag(control) not in LEAVE_THE_TABLE and not undoes_the_start:
                    queued.add(kind)
                    ways.append([*way, kind])
            await self.take_back(start)

    async def use_again(self, person, screen, control, first):
        """One that opened a form is not the control that acted, and may open another."""
        steps = (await self.club.encounter()).steps
        self.club.pause = 0
        second = await person.use(screen, control)
        self.club.pause = 3
        if not first.through_a_form:
            self.acted.add(tag(control))
            assert second.text == first.text, tag(control)
            assert (await self.club.encounter()).steps == steps, tag(control)

    async def take_back(self, start):
        club = self.club
        while (now := await club.encounter()).undoable > start.undoable and now.id == start.id:
            assert not (await club.gm.slash("gm undo")).refused
        await club.database.write(("DELETE FROM character WHERE name = 'New'", ()))
        await club.gm.slash("gm settings", feed=False)


@every_game
async def test_every_control_of_a_game_is_reached_works_and_acts_once(club, game):
    explorer, gm, ann, kit = Explorer(club, game), club.gm, club.ann, KITS[game]

    async def tracker():
        return club.tracker

    await prepare(club, game)
    for name in ("admin", "ann", "gm"):
        await explorer.explore(name, tracker)
    # Before the game has begun, with a second creature to choose from, and with other numbers for a saved one.
    await gm.slash("gm end")
    await gm.slash(f"{game} start")
    for name in ("Darla", "Wolf"):
        await ann.slash(f"{game} join", name=name, **kit.darla)
    await explorer.explore("gm", lambda: gm.slash(f"{game} add", name="Gnoll", **kit.largest_add))
    await explorer.explore("ann", lambda: ann.slash("leave"))
    await explorer.explore("ann", tracker)

    own = {str(kind.__struct_config__.tag) for kind in every_kind() if f".{FOLDERS[game]}." in kind.__module__}
    assert own - set(kit.detours) <= explorer.worked
    assert len(explorer.acted & own) >= 3
    assert {"gm.undo", "gm.reveal", "gm.remove", "gm.switch", "gm.add", "leave", "resume"} <= explorer.acted
    assert {"aim", "choose"} <= explorer.worked or not GAMES[game].attacks
    assert {
        "gm.add.form",
        "gm.reopen",
        "gm.recap.ask",
        "gm.view",
        "join.form",
        "log",
        "saved.replace",
    } <= explorer.worked


def test_no_two_controls_share_a_tag():
    tags = [kind.__struct_config__.tag for kind in set(every_kind())]
    assert len(set(tags)) == len(tags)


@every_game
async def test_help_starts_each_game_and_gives_its_rules(club, game):
    screen = await club.gm.slash("help")
    first, second = [await club.gm.press(screen, f"Start {GAMES[game].title}") for _ in range(2)]
    assert second.text == first.text
    assert GAMES[game].title in club.tracker.text
    assert len(club.trackers) == 1
    rules = (await club.bo.slash("help", topic=game)).text
    assert rules.startswith(GAMES[game].title)
    assert rules in (await club.bo.slash("help")).text


@every_game
async def test_a_control_that_was_offered_to_someone_else_is_no_authority(club, game):
    """Ann's and the GM's old screens, pressed after Darla and the screen have passed to others."""
    await prepare(club, game)
    await club.gm.slash("gm cogm", user=club.ann)
    screens = [await club.ann.slash("me"), await club.ann.tap("GM"), await club.ann.tap("GM", "Stalker (secret)")]
    await club.gm.slash("gm cogm", user=club.ann, remove=True)
    await club.gm.slash("gm assign", who="Darla", user=club.bo)
    before = await club.encounter()
    for screen in screens:
        for control in screen.controls:
            answer = await use(club.ann, screen, control, game)
            assert answer.refused or tag(control) in ("log", "home", "choose"), answer.text
            assert "Stalker" not in str(answer.components)
    assert await club.encounter() == before


FOR_ANYONE = {"home", "me", "log", "choose", "join", "join.as", "join.form", "prep.list", "prep.delete.ask"}
"""They give a former GM only what they give any member."""


@every_game
async def test_no_control_that_a_co_gm_was_shown_works_once_they_are_removed(club, game):
    kit, former = KITS[game], club.gm
    await prepare(club, game)
    await former.slash("prep save", name="Mill")
    for move in (kit.secret_roll("Stalker"), *kit.to_the_detours):
        await club.play(move)
    await club.admin.slash("gm takeover")
    await club.admin.slash("gm cogm", user=former)
    await former.slash("gm range", who="g3", range="close")
    explorer = Explorer(club, game, kind_of=tag)
    for way in ([], ["Stalker (secret)"], ["Stalker (secret)", "More…"], ["Gnoll 2"], ["Gnoll 2", "More…"]):
        await explorer.explore("gm", partial(former.tap, "GM", *way))
    shown = {kind: each for kind, each in explorer.shown.items() if kind not in FOR_ANYONE | LEAVE_THE_TABLE}
    assert {"gm.view", "gm.reveal", "gm.undo", "gm.switch", "gm.range", "gm.add", "prep.load"} <= shown.keys()
    assert ("gm.picture" in shown) == bool(GAMES[game].picture)
    opened = [await former.use(*each) for kind, each in shown.items() if issubclass(KINDS[kind], Dialog)]

    await club.admin.slash("gm cogm", user=former, remove=True)
    # A screen that has been used is refused to anyone, which would hide a missing check.
    await club.database.write(("DELETE FROM press", ()))
    before = await club.encounter()
    answers = [await use(former, *each, game) for each in shown.values()]
    for form in filter(lambda answer: answer.result.modal, opened):
        answers.append(await former.submit(form, **catalogue.answers(game, form.result.modal)))
    for answer in answers:
        assert answer.refused, answer.text
        check_discretion(answer, "admin", game)
        assert "Stalker" not in str(answer.components)
    assert await club.encounter() == before


@every_game
@pytest.mark.parametrize("lacking", ["send_messages", "use_application_commands"])
async def test_a_member_who_could_not_use_a_command_cannot_act_by_a_control(club, game, lacking):
    await prepare(club, game)
    form = await club.bo.tap("Join")
    channel = club.bot.get_channel(club.channel.id)
    await channel.set_permissions(channel.guild.default_role, overwrite=discord.PermissionOverwrite(**{lacking: False}))
    await club.env.settle()
    before = await club.encounter()
    submitted = await club.bo.submit(form, **catalogue.answers(game, form.result.modal))
    assert "permission to send messages" in submitted.text
    for label in set(club.tracker.labels) - {"Me"}:
        assert "permission to send messages" in (await club.ann.tap(label)).text
    assert "Darla" in (await club.ann.tap("Me")).text
    assert await club.encounter() == before
