"""What the games that set hiders against observers have in common, played through the bot."""

import pytest

from tests.games import in_d20_games, played_in


@played_in("4e", "5e", "pf2e")
@pytest.mark.parametrize(("game", "has_surprise"), [("4e", True), ("5e", True), ("pf2e", False)])
async def test_a_button_says_who_is_surprised_by_an_ambush_that_is_all_secret(club, game, has_surprise):
    gm = club.gm
    await gm.slash(f"{game} start")
    await club.ann.slash(f"{game} join", name="Darla", stealth=0, perception=0)
    await club.bo.slash(f"{game} join", name="Tor", stealth=0, perception=30)
    await gm.slash(f"{game} add", name="Imp", stealth=0, perception=0, secret=True)
    await gm.slash(f"{game} hide", who="Imp", total=25)
    panel = await gm.tap("GM")
    assert ("Who is surprised?" in panel.labels) == has_surprise
    if has_surprise:
        await club.ann.slash(f"{game} hide", roll=20)
        answer = await gm.press(panel, "Who is surprised?")
        assert "😮 Darla is surprised" in answer.text
        assert not answer.heard


@in_d20_games
async def test_stay_hidden_is_only_for_the_attack_that_ended_the_hiding(club, game):
    gm, ann = club.gm, club.ann
    attack, blocked = ("strike", "reaction") if game == "pf2e" else ("attack", "opportunity")
    await club.set_up(game)
    await gm.slash(f"{game} hide", who="Darla", total=30)
    for deed in ("hide", "sneak") if game == "pf2e" else ("hide",):
        await gm.slash(f"{game} {deed}", who="g2", total=60)
    first = await ann.slash(f"{game} {attack}", target="g1")
    second = await ann.slash(f"{game} {blocked}", target="g2")
    assert second.heard.startswith("🚫")
    assert "Stay hidden" not in second.labels + (await ann.tap("Me", "More…")).labels
    assert (await ann.press(first, "Stay hidden")).refused


@in_d20_games
async def test_after_a_calls_roll_the_buttons_are_for_one_creature(club, game):
    ann = club.ann
    await club.set_up(game)
    await ann.slash(f"{game} join", name="Owl", stealth=15, perception=0)
    await club.gm.slash("gm call", roll="stealth")
    rolled = await ann.tap("Roll")
    assert "Owl" in rolled.heard
    assert "The buttons are for Darla" in rolled.text
    attack = await ann.follow(rolled, "Strike" if game == "pf2e" else "Attack", "Gnoll 1", "Ranged")
    assert "Darla" in attack.heard
    assert "Owl" not in attack.heard


@in_d20_games
async def test_rolling_for_the_rest_leads_back_to_the_panel(club, game):
    await club.set_up(game)
    await club.bo.slash(f"{game} join", name="Tor", stealth=15, perception=0)
    await club.gm.slash("gm call", roll="stealth")
    assert not {"Attack", "Strike"} & set((await club.gm.tap("GM", "Roll for the rest")).labels)


@in_d20_games
@pytest.mark.parametrize(
    ("settings", "offered"),
    [({"scores": "private"}, True), ({"scores": "blind"}, False), ({"scores": "private", "own_dice": False}, False)],
)
async def test_own_dice_are_offered_only_where_they_would_be_taken(club, game, settings, offered):
    await club.set_up(game)
    await club.gm.slash("gm settings", **settings)
    form = await club.ann.tap("Hide", "Bonus or own roll…" if offered else "Bonus…")
    assert form.boxes.keys() & {"bonus", "roll", "total"} == ({"bonus", "roll", "total"} if offered else {"bonus"})
    darla = await club.gm.choose(await club.gm.tap("GM", "Choose…"), "Darla")
    assert "roll" in (await club.gm.follow(darla, "Hide", "Bonus or own roll…")).boxes
    assert "bonus +2" in (await club.ann.submit(form, bonus="2")).heard
    assert ("own roll" in str((await club.ann.tap("Me", "More…")).labels)) <= offered


@in_d20_games
async def test_an_effect_on_anothers_character_says_who_gave_it(club, game):
    await club.set_up(game)
    await club.bo.slash(f"{game} join", name="Tor", stealth=0, perception=0)
    for person, giver in ((club.ann, ""), (club.bo, f"<@{club.bo.id}>"), (club.gm, "the GM")):
        added = await person.slash("effect add", name="Mud", stealth=-2, who="Darla")
        assert added.heard == f"✨ Darla gains Mud (Stealth −2){giver and f', from {giver}'}."
        removed = await person.slash("effect remove", name="Mud", who="Darla")
        assert removed.heard == f"✨ Darla loses Mud{giver and f', removed by {giver}'}."


@in_d20_games
async def test_an_effects_name_stays_text(club, game):
    ann, name, escaped = club.ann, "[a](http://b.c) *@here*", r"\[a\](http\://b.c) \*\@here\*"
    await club.set_up(game)
    [added] = (await ann.slash("effect add", name=name, stealth=2)).announcements
    screens = [added, club.tracker, await ann.slash("me"), await ann.tap("Me", "More…", "Effects…")]
    screens += [await club.gm.slash(f"{game} hide", who="Darla"), await club.gm.slash("gm view")]
    for screen in (*screens, *(await ann.slash("effect remove", name=name)).announcements):
        assert escaped in screen.raw
