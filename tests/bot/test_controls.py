"""A control does what it shows. `test_everyone` presses each twice; these are the ways in which one can go stale."""

import pytest

from tests.games import played_in

pytestmark = played_in("4e")

SHEET = {"stealth": 5, "perception": 5}


@pytest.fixture
async def club(club):
    await club.set_up("4e")
    return club


async def test_a_screen_acts_once_whichever_button_is_pressed_and_across_a_restart(club):
    screen = await club.ann.tap("Hide")
    assert "HIDDEN 15" in (await club.ann.press(screen, "Hide")).text
    club.face = 20
    await club.restart()
    again = await club.ann.press(screen, "Hide after moving 3+ squares (−5)")
    assert "HIDDEN 15" in again.text
    assert not again.heard
    await club.gm.slash("gm undo")
    assert "taken back" in (await club.ann.press(screen, "Hide")).text


async def test_the_tracker_acts_again_after_two_seconds_and_at_once_for_someone_else(club):
    await club.bo.slash("4e join", name="Tor", **SHEET)
    club.pause = 0.9
    assert (await club.ann.tap("Perceive")).heard
    assert (await club.bo.tap("Perceive")).heard
    assert not (await club.ann.tap("Perceive")).heard
    assert (await club.ann.tap("Perceive")).heard


async def test_a_form_that_is_sent_twice_acts_once(club):
    form = await club.gm.tap("GM", "Add", "New")
    await club.gm.submit(form, name="Orc", stealth="1", perception="1")
    form.result._interaction.modal_consumed = False
    assert not (await club.gm.submit(form, name="Orc", stealth="1", perception="1")).heard


async def test_a_button_follows_its_creature_and_not_its_name(club):
    added = await club.gm.slash("4e add", name="Wolf", secret=True, **SHEET)
    await club.bo.slash("4e join", name="Wolf", **SHEET)
    pressed = await club.gm.press(added, "Perceive")
    assert "Wolf A: AWARE" in pressed.text
    assert not pressed.heard

    await club.gm.slash("4e add", name="Orc", count=2, secret=True, **SHEET)
    panel = await club.gm.tap("GM", "Orc A (secret)")
    await club.gm.slash("gm reveal", who="Orc A")
    await club.gm.slash("4e add", name="Orc", secret=True, **SHEET)
    assert "Orc searches" in (await club.gm.press(panel, "Perceive")).heard


async def test_a_button_of_a_creature_that_was_undone_does_not_act_for_the_next(club):
    added = await club.gm.slash("4e add", name="Wolf", **SHEET)
    await club.gm.slash("gm undo")
    await club.gm.slash("4e add", name="Wolf", **SHEET)
    stale = await club.gm.press(added, "Perceive")
    assert stale.refused
    assert "Add" in (await club.gm.press(stale, "Show how things stand")).labels


async def test_a_monsters_attack_takes_three_taps_and_the_next_ones_two(club):
    await club.bo.slash("4e join", name="Tor", **SHEET)
    first = await club.gm.follow(await club.gm.tap("GM"), "Gnoll 1", "Tor", "Melee")
    assert "by Gnoll 1 on Tor" in first.heard
    assert "by Gnoll 2 on Tor" in (await club.gm.follow(first, "Gnoll 2", "Melee")).heard


async def test_the_next_monster_is_on_offer_however_many_there_are(club):
    await club.gm.slash("4e add", name="Kobold", count=30, **SHEET)
    shown = await club.gm.tap("GM", "Kobold 1", "Darla", "Melee")
    for number in range(2, 31):
        shown = await club.gm.follow(shown, f"Kobold {number}", "Melee")
        assert f"by Kobold {number} on Darla" in shown.heard


async def test_a_second_attack_starts_with_no_target_and_each_menu_has_a_new_id(club):
    first = await club.ann.tap("Attack", "Other targets…")
    attack = await club.ann.press(await club.ann.choose(first, "Gnoll 1"), "Ranged")
    second = await club.ann.follow(attack, "Attack", "Other targets…")
    assert second.menus[0]["custom_id"] != first.menus[0]["custom_id"]
    assert not any(option["default"] for option in second.menus[0]["options"])
    assert "on Gnoll 2 goes ahead" in (await club.ann.press(await club.ann.choose(second, "Gnoll 2"), "Ranged")).heard


async def test_past_25_creatures_all_can_be_chosen_and_none_is_dropped(club):
    added = await club.gm.slash("4e add", name="Kobold", count=30, **SHEET)
    assert "Kobold 1–30 are HIDDEN" in (await club.gm.follow(added, "Hide", "Hide")).heard
    choosing = await club.ann.tap("Attack", "Other targets…")
    for name in ("Kobold 2", "Kobold 29"):
        choosing = await club.ann.choose(choosing, name)
    assert "on Kobold 2, Kobold 29 resolves" in (await club.ann.follow(choosing, "Done", "Area")).heard


@pytest.mark.parametrize(
    "way",
    [
        ["Gnoll 1", "Hide"],
        ["Gnoll 1", "Cover"],
        ["Gnoll 1", "Darla"],
        ["Scene…"],
        ["Add"],
        ["View"],
        ["Settings"],
        ["End…"],
    ],
)
async def test_each_step_from_the_panel_has_a_way_back(club, way):
    assert "Back" not in (await club.gm.tap("GM")).labels
    returned = await club.gm.tap("GM", *way, "Back")
    assert ("Remove" if len(way) > 1 else "Add") in returned.labels


async def test_a_panel_outlives_the_creatures_that_it_had_chosen(club):
    screen = await club.gm.tap("GM", "Gnoll 1–3", "Hide")
    await club.gm.slash("gm remove", who="gnoll")
    assert "Add" in (await club.gm.press(screen, "Back")).labels


async def test_a_refused_form_opens_again_with_what_was_typed(club):
    form = await club.bo.tap("Join")
    refused = await club.bo.submit(form, name="Tor", stealth="lots", perception="+3")
    again = await club.bo.press(refused, "Try again")
    assert again.result.modal["custom_id"] != form.result.modal["custom_id"]
    assert again.boxes["name"]["value"] == "Tor"
    assert again.boxes["stealth"]["value"] == "lots"
    assert "Tor joins" in (await club.bo.submit(again, name="Tor", stealth="10 + 1", perception="+3")).heard
    assert "value" not in (await club.bo.tap("Join", "New character")).boxes["name"]


async def test_only_try_again_brings_back_what_was_refused(club):
    ann = club.ann
    refused = await ann.submit(await ann.tap("Hide", "Bonus or own roll…"), bonus="lots", best=["far"])
    later = await ann.tap("Hide", "Bonus or own roll…")
    assert "value" not in later.boxes["bonus"]
    assert not any(option.get("default") for option in later.boxes["best"]["options"])
    assert (await ann.press(refused, "Try again")).boxes["bonus"]["value"] == "lots"

    await ann.submit(await ann.tap("Me", "More…", "Edit numbers…"), stealth="11", perception="keen")
    await club.gm.slash("4e set", who="Darla", stealth=3)
    assert (await ann.tap("Me", "More…", "Edit numbers…")).boxes["stealth"]["value"] == "3"


@pytest.mark.parametrize(("typed", "hiders"), [("lur", "Lurker"), ("g1, lur", "Lurker"), ("imp", "Imp B")])
async def test_a_suggestion_works_as_it_was_shown(club, typed, hiders):
    await club.gm.slash("4e add", name="Lurker", secret=True, **SHEET)
    await club.gm.slash("4e add", name="Imp", count=2, secret=True, **SHEET)
    shown = (await club.gm.member.autocomplete(club.channel, "4e hide", "who", typed))[0]["name"]
    assert shown.endswith("(secret)")
    assert f"{hiders}: HIDDEN" in (await club.gm.slash("4e hide", who=shown)).text
    assert await club.gm.suggest("4e hide", "who", f"{shown}, g3") == [f"{shown}, Gnoll 3"]
    assert "You know of no creature" in (await club.ann.slash("4e attack", target=shown)).text


async def test_a_name_that_is_marked_secret_never_means_a_known_creature(club):
    assert (await club.gm.slash("gm remove", who="Gnoll (secret)")).refused


async def test_the_gm_sees_which_creatures_are_secret_and_is_warned_of_revealing_one(club):
    for name in ("Imp", "Wisp"):
        await club.gm.slash("4e add", name=name, secret=True, **SHEET)
    await club.ann.slash("4e join", name="Owl", **SHEET)
    view = (await club.gm.slash("gm view")).text
    assert "Imp (secret), Wisp (secret): AWARE" in view
    assert "-# Owl: AWARE" in view
    assert "reveals a secret attacker" in (await club.gm.tap("GM", "Imp (secret)", "Darla")).text
    assert "reveals" not in (await club.gm.tap("GM", "Gnoll 1", "Darla")).text
    suggestions = await club.gm.member.autocomplete(club.channel, "4e hide", "who", "im")
    assert [(each["name"], each["value"]) for each in suggestions] == [("Imp (secret)", "Imp")]


async def test_a_player_with_two_creatures_is_asked_and_the_command_keeps_its_options(club):
    ann = club.ann
    await ann.slash("4e join", name="Wolf", **SHEET)
    asked = await ann.slash("4e attack", target="g2", kind="ranged")
    assert not asked.heard
    assert "ranged attack by Darla on Gnoll 2" in (await ann.press(asked, "Darla")).heard
    assert not (await ann.press(asked, "Wolf")).heard
    assert "Wolf is HIDDEN" in (await ann.tap("Hide", "Wolf", "Hide")).heard
    assert "Darla searches" in (await ann.tap("Perceive", "Darla")).heard
    assert "Wolf is no longer" in (await ann.tap("Attack", "Wolf", "Gnoll 1", "Melee")).heard


async def test_a_refusal_offers_the_next_step(club):
    assert (await club.bo.slash("4e hide")).labels == ["Join"]
    await club.gm.slash("gm end")
    assert "</gm reopen:" in (await club.ann.slash("4e hide")).raw
    assert "Reopen" in (await club.gm.slash("4e hide")).labels


async def test_a_command_that_had_to_ask_keeps_its_target_and_not_the_name(club):
    await club.ann.slash("4e join", name="Cat", **SHEET)
    await club.gm.slash("4e add", name="Wolf", **SHEET)
    asked = await club.ann.slash("4e attack", target="Wolf")
    await club.gm.slash("gm remove", who="Wolf")
    await club.bo.slash("4e join", name="Wolfgang", **SHEET)
    assert (await club.ann.press(asked, "Darla")).refused


async def test_choosing_an_attacker_from_the_list_goes_on_with_the_attack(club):
    await club.ann.slash("4e join", name="Cat", **SHEET)
    chosen = await club.ann.choose(await club.ann.tap("Attack", "Choose…"), "Cat")
    assert "by Cat on Gnoll 1" in (await club.ann.follow(chosen, "Gnoll 1", "Melee")).heard


async def test_replace_saves_the_numbers_that_it_showed_or_none(club):
    variant = await club.gm.slash("4e add", name="Gnoll", stealth=9, perception=6)
    await club.gm.slash("4e set", who="Gnoll 4", stealth=-3)
    assert (await club.gm.press(variant, "Replace the saved Gnoll")).refused
