"""The GM's screen: undo, the log, co-GMs and the feed."""

import pytest

from tests.bot.club import Person
from tests.games import played_in

pytestmark = played_in("4e")


@pytest.fixture
async def club(club):
    await club.set_up("4e")
    await club.ann.slash("4e hide", roll=13)
    return club


async def whole_log(person):
    page = await person.slash("log")
    lines = page.text.splitlines()[1:]
    while "◀ Older" in page.labels:
        page = await person.press(page, "◀ Older")
        lines = page.text.splitlines()[1:] + lines
    return lines


async def test_undo_says_what_it_took_back_and_tells_the_table_public_words_only(club):
    undo = await club.gm.slash("gm undo")
    assert undo.heard == "↩️ The GM takes back:\n🥷 Darla is HIDDEN, with concealment (own dice)."
    assert "HIDDEN 24" in undo.text
    assert "HIDDEN" not in club.tracker.text


async def test_undoing_a_secret_step_is_silent(club):
    await club.gm.slash("4e set", who="Darla", hidden=31)
    calls = len(club.channel_calls)
    assert "hidden 31" in (await club.gm.slash("gm undo")).text
    assert len(club.channel_calls) == calls
    assert "HIDDEN 24" in (await club.ann.slash("me")).text


async def test_undo_goes_back_to_this_encounters_start_and_no_further(club):
    await club.gm.slash("gm end")
    await club.gm.slash("4e start")
    start = (await club.encounter()).state
    for extra in range(55):
        await club.gm.slash("gm settings", own_dice=extra % 2 == 1)
    for _ in range(55):
        assert not (await club.gm.slash("gm undo")).refused
    assert (await club.encounter()).state == start
    assert (await club.gm.slash("gm undo")).refused


async def test_a_stale_undo_button_shows_what_it_would_now_take_back(club):
    search = await club.gm.slash("4e perceive", who="g1")
    await club.ann.slash("4e perceive")
    asked = await club.gm.press(search, "Undo")
    assert not asked.heard
    assert "Darla searches" in asked.text
    assert "Darla searches" in (await club.gm.press(asked, "Undo that")).heard
    assert "Gnoll 1 searches" in (await club.gm.press(search, "Undo")).heard


async def test_the_log_gives_each_reader_their_own_and_marks_what_was_ruled_or_undone(club):
    await club.gm.slash("4e set", who="g1", aware=17)
    await club.ann.slash("4e perceive", roll=7)
    await club.gm.slash("gm undo")
    gm, ann, bo = [await whole_log(person) for person in (club.gm, club.ann, club.bo)]
    assert [line for line in ann if line not in bo] == [
        "🔒 🥷 Darla: HIDDEN 24 (rolled 13, Stealth +11)",
        "🔒 🔍 Darla: AWARE 9 (rolled 7, Perception +2) (undone)",
    ]
    assert "🔍 Darla searches (minor action, own dice). (undone)" in bo
    assert "🔒 ✏️ GM override for Gnoll 1: aware 17." in gm
    assert not (any("🔒" in line for line in bo))


async def test_a_long_log_is_paged_and_loses_nothing(club):
    for bonus in range(1, 31):
        await club.gm.slash("4e perceive", who="g1", bonus=bonus)
        await club.gm.slash("4e set", who="g2", aware=bonus)
    searches = [line for line in await whole_log(club.bo) if "searches" in line]
    assert searches == [f"🔍 Gnoll 1 searches (minor action, bonus +{bonus})." for bonus in range(1, 31)]


async def test_a_co_gm_reads_everything_until_removed_and_undo_never_changes_that(club):
    assert "is now a co-GM" in (await club.gm.slash("gm cogm", user=club.bo)).heard
    panel = await club.bo.tap("GM")
    assert "HIDDEN 24" in panel.text
    await club.gm.slash("gm cogm", user=club.bo, remove=True)
    assert "Darla is HIDDEN" in (await club.gm.slash("gm undo")).heard
    assert (await club.bo.press(panel, "View")).refused


async def test_a_takeover_needs_manage_server_and_demotes_the_gm(club):
    assert "Manage Server" in (await club.bo.slash("gm takeover")).text
    assert (await club.admin.slash("gm view")).refused
    assert "takes over as GM" in (await club.admin.slash("gm takeover")).heard
    assert "HIDDEN 24" in (await club.admin.slash("gm view")).text
    assert (await club.gm.slash("gm view")).refused
    assert f"<@{club.admin.id}>" in club.tracker.text


async def test_a_gm_who_plays_gets_only_that_character_from_me(club):
    await club.gm.slash("4e join", name="Squire", stealth=0, perception=0)
    me = (await club.gm.slash("me")).text
    assert "Squire" in me
    assert "Gnoll" not in me
    assert "Darla" not in me


async def test_assigning_moves_the_secret_to_the_new_player(club):
    await club.gm.slash("gm assign", who="Darla", user=club.bo)
    assert "HIDDEN 24" not in (await club.ann.slash("me")).text
    assert "HIDDEN 24" in (await club.bo.slash("me")).text
    assert "played by the GM" in (await club.gm.slash("gm assign", who="Darla")).heard


async def test_own_dice_can_be_turned_off(club):
    settings = await club.gm.slash("gm settings")
    assert "own-dice is on" in settings.text
    assert "I roll for the players" in (await club.gm.press(settings, "Turn own dice off")).heard
    assert (await club.ann.slash("4e hide", roll=20)).refused
    assert not (await club.gm.slash("4e hide", who="Darla", roll=20)).refused


@played_in("crytures")
async def test_another_games_setting_or_command_is_refused(club):
    assert "D&D 4e has no setting called “any-order”" in (await club.gm.slash("gm settings", any_order=True)).text
    assert "is of D&D 4e" in (await club.gm.slash("crytures begin")).text


async def test_the_feed_sends_every_secret_line_to_the_gm_who_asked(club):
    await club.gm.slash("gm cogm", user=club.bo)
    assert club.gm.direct_messages == []
    assert (await club.gm.slash("gm settings", feed=True)).heard == ""
    await club.ann.slash("4e perceive", roll=7)
    assert "AWARE 9" in club.gm.direct_messages[-1]
    assert club.bo.direct_messages == []
    await club.admin.slash("gm takeover")
    await club.ann.slash("4e perceive", roll=8)
    assert "AWARE 9" in club.gm.direct_messages[-1]


async def test_closed_direct_messages_get_one_notice_and_no_fallback(club):
    direct = club.env.backend.get_dm_channel(club.gm.id).id
    club.env.inject_error("POST", f"/channels/{direct}/messages", status=403, code=50007, times=None)
    await club.gm.slash("gm settings", feed=True)
    for _ in range(3):
        assert "AWARE" not in (await club.ann.slash("4e perceive")).heard
    assert "cannot send you direct" in (await club.gm.slash("gm view")).text
    assert "cannot send you direct" not in (await club.gm.slash("gm view")).text
    assert sum(str(direct) in call.path for call in club.env.http_requests) == 1


async def test_naming_a_co_gm_leaves_the_gm_in_place(club):
    await club.gm.slash("gm cogm", user=club.bo)
    assert "HIDDEN 24" in (await club.gm.slash("gm view")).text
    assert f"GM <@{club.gm.id}>, <@{club.bo.id}>" in club.tracker.text
    assert "They are the GM" in (await club.bo.slash("gm cogm", user=club.gm, remove=True)).text


async def test_there_are_at_most_five_co_gms(club):
    people = [Person(club, f"helper{number}") for number in range(6)]
    for person in people[:5]:
        assert "is now a co-GM" in (await club.gm.slash("gm cogm", user=person)).heard
    assert "at most 5 co-GMs" in (await club.gm.slash("gm cogm", user=people[5])).text
    await club.gm.slash("gm cogm", user=people[0], remove=True)
    assert "is now a co-GM" in (await club.gm.slash("gm cogm", user=people[5])).heard


async def test_a_reply_to_what_cannot_be_undone_has_no_undo(club):
    assert "Undo" in (await club.gm.slash("4e perceive", who="g1")).labels
    assert "Undo" not in (await club.gm.slash("gm cogm", user=club.bo)).labels
    assert "Undo" not in (await club.gm.slash("gm settings", feed=True)).labels
    assert "Undo" not in (await club.gm.slash("gm undo")).labels
    assert "Undo" not in (await club.admin.slash("gm takeover")).labels


async def test_undoing_settings_says_nothing_of_the_feed_which_stays(club):
    changed = await club.gm.slash("gm settings", own_dice=False, feed=True)
    assert "every secret line" in changed.text
    assert "secret line" not in (await club.gm.press(changed, "Undo")).text
    assert (await club.gm.slash("gm settings")).labels[:2] == ["Turn own dice off", "Turn the feed off"]


async def test_a_notice_goes_with_the_step_that_is_undone(club):
    await club.gm.slash("gm cogm", user=club.bo)
    await club.gm.slash("4e add", name="Imp", stealth=0, perception=0, secret=True)
    await club.gm.slash("4e hide", who="Imp", roll=2)
    await club.ann.slash("4e perceive", roll=20)
    await club.ann.slash("4e join", name="Imp", stealth=0, perception=0)
    assert "📬 🏷️" not in (await club.gm.slash("gm undo")).text
    notices = [line for line in (await club.bo.slash("gm view")).text.splitlines() if "📬" in line]
    assert len(notices) == 1
    assert "Darla spots the secret Imp" in notices[0]


async def test_after_an_undo_a_button_shows_the_next_step_back_and_asks(club):
    asked = await club.gm.tap("GM", "Undo", "Go further back…")
    assert not asked.heard
    assert "Darla joins" in (await club.gm.press(asked, "Undo that")).heard


async def test_a_removed_co_gm_loses_the_secret_notices_that_they_had_not_read(club):
    await club.gm.slash("gm cogm", user=club.bo)
    await club.gm.slash("4e add", name="Stalker", stealth=0, perception=0, secret=True)
    await club.gm.slash("4e hide", who="Stalker", total=1)
    assert "Stalker" in club.bo.direct_messages[0]
    await club.gm.slash("gm cogm", user=club.bo, remove=True)
    assert "Stalker" not in (await club.bo.slash("me")).text


async def test_the_tracker_follows_the_setting_for_own_dice(club):
    for allowed in (False, True):
        await club.gm.slash("gm settings", own_dice=allowed)
        assert ("no own dice" in club.tracker.text) != allowed
