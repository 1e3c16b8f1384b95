"""Searches, checks, calls, powers, effects, range and scores, through Discord."""

import re

import pytest

from tests.bot.club import Shown


@pytest.fixture
async def club(club):
    await club.set_up("4e")
    await club.bo.slash("4e join", name="Tor", stealth=0, perception=0)
    return club


async def test_a_search_says_what_it_found_and_no_score(club):
    await club.gm.slash("4e hide", who="g1", total=8)
    await club.gm.slash("4e hide", who="g2", total=25)
    await club.gm.slash("4e add", name="Stalker", stealth=0, perception=0, secret=True)
    await club.gm.slash("4e hide", who="Stalker", total=40)
    assert (await club.ann.slash("4e perceive", roll=13)).text.splitlines() == [
        "🔍 Darla: AWARE 15 (rolled 13, Perception +2)",
        "👁️ Darla spots Gnoll 1.",
        "🥷 Darla does not spot Gnoll 2.",
    ]
    assert "Darla does not spot the secret Stalker" in (await club.gm.slash("log")).text


async def test_guards_who_search_together_get_one_line(club):
    assert (await club.gm.slash("4e perceive", who="gnoll")).heard == "🔍 Gnoll 1–3 search (minor action)."


async def test_going_passive_twice_spends_no_action(club):
    assert (await club.ann.slash("4e passive")).refused


async def test_a_partly_blocked_attack_is_spent(club):
    await club.gm.slash("4e hide", who="g2", total=40)
    heard = (await club.ann.slash("4e attack", target="g1, g2")).heard
    assert "cannot target Gnoll 2. The attack is made without it." in heard
    assert "No action is lost" not in heard


async def test_me_does_not_say_plain_sight_of_one_who_is_concealed(club):
    assert "Darla: not HIDDEN · AWARE 12 (passive) · concealment" in (await club.ann.slash("me")).text


async def test_a_call_takes_one_tap_each_and_gives_the_gm_one_result(club):
    await club.ann.slash("4e join", name="Cat", stealth=20, perception=0)
    [call] = (await club.gm.tap("GM", "Call for Stealth")).announcements
    assert call.pinged == [club.ann.id, club.bo.id]
    assert "Yet to roll Stealth: Darla, Tor, Cat" in club.tracker.text
    rolled = await club.ann.press(call, "Roll")
    assert "Darla: HIDDEN 15" in rolled.text
    assert "Cat: HIDDEN 24" in rolled.text
    assert (await club.ann.press(call, "Roll")).refused
    assert "Yet to roll Stealth: Tor" in club.tracker.text
    assert club.gm.direct_messages == []
    await club.bo.slash("4e hide")
    [result] = club.gm.direct_messages
    assert "Everyone has rolled Stealth" in result
    assert result.count("Tor is spotted by Gnoll 1–3 (+10)") == 1
    assert "Cat is unseen by Gnoll 1–3 (−10)" in result
    assert "Roll" not in club.tracker.labels
    assert "That call is over" in (await club.bo.press(call, "Roll")).text


async def test_the_gm_rolls_for_the_rest_but_not_by_a_slip(club):
    [call] = (await club.gm.slash("gm call", roll="perception")).announcements
    await club.ann.tap("Roll")
    asked = await club.gm.press(call, "Roll")
    assert asked.refused
    rest = await club.gm.press(asked, "Roll for the rest")
    assert rest.heard.splitlines() == ["🔍 Tor searches (minor action).", "-# The GM acted for Tor."]
    assert "Everyone has rolled Perception" in rest.text
    assert club.gm.direct_messages == []


async def test_after_rolling_for_the_rest_one_tap_tells_the_table(club):
    await club.gm.slash("gm call", roll="stealth")
    assert "spot" in (await club.gm.tap("GM", "Roll for the rest", "Announce who spots whom")).heard


async def test_a_player_who_presses_gm_is_told_where_to_go(club):
    assert "shows what you can do" in (await club.ann.tap("GM")).text


@pytest.mark.parametrize(("command", "options"), [("gm call", {"roll": "stealth"}), ("4e scene", {}), ("gm undo", {})])
async def test_an_old_call_rolls_nothing(club, command, options):
    [call] = (await club.gm.slash("gm call", roll="stealth")).announcements
    await club.gm.slash(command, **options)
    assert (await club.ann.press(call, "Roll")).refused


async def test_one_who_leaves_is_dropped_from_a_call(club):
    await club.gm.slash("gm call", roll="stealth")
    await club.ann.tap("Roll")
    await club.bo.slash("leave")
    assert "Yet to roll" not in club.tracker.text
    assert "Everyone has rolled" in club.gm.direct_messages[0]
    assert (await club.gm.slash("gm call", roll="stealth", who="g1")).refused


async def test_a_calls_ping_and_button_survive_a_restart(club, monkeypatch):
    monkeypatch.setattr(club.bot.referee.outbox, "deliver", lambda *_: None)
    assert not (await club.gm.slash("gm call", roll="stealth")).heard
    await club.restart()
    call = club.announcements[-1]
    assert call.pinged == [club.ann.id, club.bo.id]
    assert "HIDDEN" in (await club.bo.press(call, "Roll")).text


async def test_a_check_tells_the_table_who_and_the_gm_by_how_much(club):
    gm = club.gm
    assert "Nobody is hiding" in (await gm.slash("gm check")).text
    await gm.slash("4e hide", who="party", roll=12)
    await gm.slash("gm range", who="g2, g3", range="away")
    check = await gm.tap("GM", "Announce who spots whom")
    assert check.heard.splitlines() == ["🥷 Gnoll 1–3 do not spot Darla.", "👁️ Gnoll 1 spots Tor."]
    assert "Tor is spotted by Gnoll 1 (+2); unseen by Gnoll 2, Gnoll 3." in check.text
    assert "Nobody would be surprised" in check.text
    assert (await gm.slash("gm check", who="Tor", against="g2")).heard == "🥷 Gnoll 2 does not spot Tor."
    await gm.slash("4e hide", who="Tor", roll=20)
    assert "😮 Gnoll 1 is surprised" in (await gm.slash("gm check")).text


async def test_an_attack_on_one_who_is_away_is_judged_so_and_ends_that(club):
    await club.gm.slash("gm range", who="g1", range="away")
    for advantage in ("grants combat advantage", "no combat advantage"):
        await club.gm.slash("4e hide", who="party", total=1)
        assert advantage in (await club.ann.slash("4e attack", target="g1")).heard
    assert "cannot target Tor" in (await club.gm.slash("4e attack", who="g1", target="Tor")).heard
    again = await club.gm.slash("gm range", who="g1", range="away")
    assert again.text == "📏 Gnoll 1 is now away from everyone."
    assert not again.heard
    await club.gm.slash("4e hide", who="party", total=1)
    assert "cannot target Darla" in (await club.gm.slash("4e attack", who="g1", target="Darla")).heard
    await club.gm.slash("4e scene")
    assert "📏" not in (await club.gm.slash("gm view")).text


async def test_the_view_offers_the_range_that_would_change_a_verdict(club):
    await club.gm.slash("4e set", who="g1", senses="blindsight 5")
    await club.ann.slash("4e hide", total=20)
    view = await club.gm.slash("gm view")
    assert "If close, Gnoll 1 would find it" in view.text
    await club.gm.press(view, "Gnoll 1 close to Darla")
    view = await club.gm.slash("gm view")
    assert "Gnoll 1: 16 +5 (no cover, given blindsight; close) = 21, spots by 1" in view.text
    assert "If close" not in view.text


CAUSES = [
    ("ann", "4e perceive", {"roll": 20}),
    ("gm", "4e hide", {"who": "Stalker", "total": 2}),
    ("bo", "4e join", {"name": "Owl", "stealth": 0, "perception": 12}),
    ("gm", "4e scene", {"cover": "none", "keep": True}),
    ("ann", "effect add", {"name": "Eagle eye", "perception": 9}),
    ("gm", "4e set", {"who": "Tor", "perception": 12}),
]


@pytest.mark.parametrize(("person", "command", "options"), CAUSES)
async def test_the_gm_is_told_once_when_a_secret_hider_is_spotted(club, person, command, options):
    await club.gm.slash("4e add", name="Stalker", stealth=0, perception=0, secret=True)
    assert "❗" not in (await club.gm.slash("4e hide", who="Stalker", total=15)).text
    first = await getattr(club, person).slash(command, **options)
    told = first if person == "gm" else await club.gm.slash("4e cover", who="g1", cover="cover")
    assert re.search("❗ .* spots? the secret Stalker", told.text)
    assert "❗" not in (await club.gm.slash("4e perceive", who="Darla", roll=20)).text
    assert len(club.gm.direct_messages) == (person != "gm")
    assert (await club.gm.press(told, "Reveal Stalker (secret)")).heard == "❗ Stalker is revealed!"


async def test_the_direct_message_has_the_button_too(club):
    await club.gm.slash("4e add", name="Stalker", stealth=0, perception=0, secret=True)
    await club.gm.slash("4e hide", who="Stalker", total=15)
    await club.ann.slash("4e perceive", roll=20)
    backend = club.env.backend
    [message] = backend.messages[backend.get_dm_channel(club.gm.id).id].values()
    [button] = Shown(club, message).controls
    for _ in range(2):
        await club.gm.member.user.click(Shown(club, message).handle, custom_id=button["custom_id"])
    assert [each.text for each in club.announcements].count("❗ Stalker is revealed!") == 1
    assert "Stalker" in club.tracker.text


async def test_staying_hidden_lapses_when_that_creature_next_acts(club):
    ann = club.ann
    await ann.slash("4e hide", roll=13)
    assert "Darla stays HIDDEN" in (await ann.slash("4e attack", target="g1", stay_hidden=True)).heard
    missed = await ann.slash("4e attack", target="g1")
    await club.bo.slash("4e perceive")
    await club.gm.slash("4e set", who="Darla", stealth=11)
    assert "Darla stays HIDDEN" in (await ann.press(missed, "Stay hidden")).heard
    assert "HIDDEN 24" in (await ann.slash("me")).text
    for command in ("4e perceive", "4e hide"):
        await ann.slash("4e hide")
        missed = await ann.slash("4e attack", target="g1")
        await ann.slash(command)
        if command == "4e hide":
            await ann.slash("4e attack", target="g2")
        assert (await ann.press(missed, "Stay hidden")).refused


async def test_an_attack_leaves_invisibility_and_its_reply_can_end_it(club):
    await club.ann.tap("Me", "Cover", "Invisible")
    await club.ann.slash("4e hide")
    attack = await club.ann.slash("4e attack", target="g1")
    assert "grants combat advantage" in attack.heard
    assert "Darla · invisible" in club.tracker.text
    assert (await club.ann.press(attack, "End invisibility")).heard == "🧱 Darla is visible."
    assert "stays HIDDEN" in (await club.ann.tap("Me", "More…", "Stay hidden")).heard


async def test_best_swift_and_total(club):
    ann = club.ann
    await ann.slash("4e hide", roll=13)
    worse = await ann.slash("4e hide", roll=2, best=True)
    assert worse.text.splitlines() == [
        "🥷 Darla: Stealth 13 (rolled 2, Stealth +11)",
        "↳ Darla keeps the better score: HIDDEN 24",
    ]
    assert "keeping the better score" in worse.heard
    assert "AWARE 12" in (await ann.slash("4e perceive", roll=1, best=True)).text
    assert "HIDDEN 24" in (await ann.slash("4e hide", moved=3, bonus=2, total=27)).text
    await club.gm.slash("4e set", who="Darla", swift=True)
    assert "HIDDEN 29" in (await ann.slash("4e hide", moved=3, bonus=2, total=27)).text
    assert "Hide after moving 3+ squares (−5)" not in (await ann.tap("Hide")).labels
    assert (await ann.slash("4e hide", roll=3, total=14)).refused
    form = await club.bo.tap("Hide", "Bonus or own roll…")
    assert "HIDDEN 14" in (await club.bo.submit(form, total="15 + 2", bonus="+2", best=["far"])).text


async def test_perception_from_an_effect_counts_once(club):
    ann = club.ann

    async def aware():
        return int(re.search(r"AWARE (\d+)", (await ann.slash("me")).text)[1])

    await ann.slash("4e perceive", roll=10)
    added = await club.bo.slash("effect add", name="Group Awareness", perception=1, who="party")
    assert added.heard == f"✨ Darla, Tor gain Group Awareness (Perception +1), from <@{club.bo.id}>."
    assert await aware() == 13
    await ann.slash("effect add", name="group awareness", perception=3)
    assert "AWARE 15" in (await ann.slash("4e perceive", roll=10)).text
    assert await aware() == 15
    await ann.tap("Me", "More…", "Effects…", "Remove group awareness")
    assert await aware() == 12
    assert "Tor · Group Awareness" in club.tracker.text
    await club.gm.slash("4e scene")
    assert "Awareness" not in club.tracker.text


async def test_the_effects_of_the_gms_creatures_are_the_gms(club):
    assert not (await club.gm.slash("effect add", name="Blessing", stealth=2, who="g1")).heard
    assert await club.ann.suggest("effect remove", "name") == []
    assert await club.gm.suggest("effect remove", "name") == ["Blessing"]
    assert "Blessing" not in club.tracker.text
    for options in ({"who": "g1"}, {"who": "others"}, {}):
        assert (await club.ann.slash("effect remove", name="Blessing", **options)).refused
    assert (await club.admin.slash("effect add", name="Prank", stealth=-9, who="Darla")).refused
    assert (await club.ann.slash("effect add", name="Nothing")).refused
    for number in range(10):
        await club.ann.slash("effect add", name=f"Charm {number}", stealth=1)
    assert "10 effects" in (await club.ann.slash("effect add", name="One more", stealth=1)).text


async def test_a_change_of_scores_opens_no_earlier_roll(club):
    gm, ann = club.gm, club.ann
    await gm.tap("GM", "Settings", "Make scores blind")
    assert "blind" in (await ann.slash("4e hide", roll=20)).text
    club.face = 17
    for command in ("4e hide", "4e perceive"):
        assert "rolled blind" in (await ann.slash(command)).text
    await gm.slash("gm settings", scores="open")
    club.face = 1
    best = await ann.slash("4e hide", best=True)
    assert "Darla: Stealth 12" in best.heard
    seen = [best, await ann.slash("me"), await ann.slash("log"), club.tracker]
    assert not re.search(r"\b(28|19)\b", " ".join(each.text for each in seen))
    assert "HIDDEN 28" in (await gm.slash("gm view")).text
    assert "Darla: HIDDEN 12" in (await ann.slash("4e hide")).heard
    assert "Darla · HIDDEN 12" in club.tracker.text
    assert not re.search(r"\b44\b", (await gm.slash("4e hide", who="g1", total=44)).heard + club.tracker.text)
    await gm.slash("4e set", who="Darla", hidden=33)
    assert "Darla · HIDDEN\n" in club.tracker.text


async def test_the_words_for_a_group(club):
    gm = club.gm
    await gm.slash("4e add", name="Stalker", stealth=0, perception=0, secret=True)
    assert "Stalker: HIDDEN" in (await gm.slash("4e hide", who="enemies")).text
    assert "Stalker" not in (await gm.slash("4e attack", who="others", target="party", kind="area")).heard
    assert "Stalker" not in (await club.ann.slash("4e attack", target="all", kind="area")).text
    assert (await club.ann.slash("4e perceive", who="all")).heard == "🔍 Darla searches (minor action)."
    assert (await club.ann.slash("4e perceive", who="others")).refused
    assert "party" in await gm.suggest("4e hide", "who", "pa")
    await club.bo.slash("4e join", name="Party", stealth=0, perception=0)
    assert "🔍 Party searches" in (await gm.slash("4e perceive", who="party")).heard


async def test_senses_are_suggested_read_and_refused_by_name(club):
    assert await club.ann.suggest("4e join", "senses", "darkvision, t") == [
        "darkvision, tremorsense",
        "darkvision, truesight",
    ]
    joined = await club.ann.submit(
        await club.ann.tap("Join", "New character"), name="Cat", stealth="9", perception="0", senses="Low light"
    )
    assert "passive 10, low-light vision" in joined.text
    unknown = await club.gm.slash("4e add", name="Bat", stealth=0, perception=0, senses="sonar")
    assert unknown.refused
    assert "“sonar”" in unknown.text
