import pytest

from tests.bot.club import open_club


async def courtyard(club):
    await club.gm.slash("pf2e start")
    await club.gm.slash("pf2e add", name="Guard", stealth=2, perception=7)
    await club.ann.slash("pf2e join", name="Ana", stealth=7, perception=5, deception=6)
    return club


@pytest.fixture
async def club(club):
    return await courtyard(club)


HIDE = ("hide", {"cover": "standard", "roll": 8})
SNEAK = ("sneak", {"roll": 8})


@pytest.mark.parametrize(
    ("steps", "state"),
    [
        ([HIDE], "hidden from"),
        ([("hide", {"cover": "standard", "roll": 7})], "observed by"),
        ([HIDE, SNEAK], "undetected by"),
        ([HIDE, ("sneak", {"roll": 8, "open": True})], "hidden from"),
        ([HIDE, ("sneak", {"roll": 1})], "observed by"),
        ([HIDE, ("sneak", {"roll": 20, "cover": "none"})], "observed by"),
        ([HIDE, SNEAK, ("seek", {"who": "Guard", "roll": 12})], "hidden from"),
        ([HIDE, SNEAK, ("seek", {"who": "Guard", "roll": 11})], "undetected by"),
        ([HIDE, SNEAK, ("seek", {"who": "Guard", "roll": 20})], "observed by"),
        ([HIDE, SNEAK, ("unhide", {"spoke": True})], "hidden from"),
        ([("cover", {"invisible": True}), ("sneak", {"roll": 1})], "hidden from"),
        ([("divert", {"roll": 11})], "hidden from"),
        ([("divert", {"roll": 10}), ("divert", {"roll": 14})], "observed by"),
        ([("divert", {"roll": 11}), ("unhide", {"who": "Guard", "spoke": True})], "observed by"),
    ],
)
async def test_the_cases(club, steps, state):
    for command, options in steps:
        assert not (await club.gm.slash(f"pf2e {command}", **{"who": "Ana"} | options)).refused
    assert f"Ana is {state} Guard" in (await club.gm.slash("gm view")).text


async def test_dim_light_hides_her_from_the_guard_and_not_from_darkvision(club):
    await club.gm.slash("pf2e add", name="Goblin", stealth=0, perception=0, senses="darkvision")
    hid = await club.gm.slash("pf2e hide", who="Ana", cover="none", light="dim", total=19)
    assert hid.text.splitlines()[1:] == ["👁️ Ana is observed by Goblin.", "🌫️ Ana is hidden from Guard."]
    assert (await club.ann.slash("pf2e hide", cover="lesser", light="bright")).refused


async def test_strikes(club):
    gm = club.gm
    await gm.slash("pf2e hide", who="Ana", roll=8)
    shot = await gm.slash("pf2e strike", who="Guard", target="Ana", kind="ranged", roll=10)
    assert "takes a DC 11 flat check, and fails (own dice)" in shot.heard
    struck = await club.ann.tap("Strike", "Melee")
    assert struck.heard.splitlines() == [
        "🗡️ Guard is off-guard to the melee Strike by Ana.",
        "💡 Ana is no longer hiding.",
        "🧱 Ana is out of its hiding place's cover.",
    ]
    assert "Ana is observed by Guard" in (await gm.slash("gm view")).text
    await club.ann.press(struck, "Stay hidden")
    assert "Ana is hidden from Guard" in (await gm.slash("gm view")).text


async def test_the_party_hunts(club):
    gm, ana, bo = club.gm, club.ann, club.bo
    await bo.slash("pf2e join", name="Bo", stealth=0, perception=9)
    assert (await gm.slash("pf2e hide", who="Guard", cover="greater", roll=10)).heard.splitlines()[1:] == [
        "👁️ Guard is observed by Bo.",
        "🌫️ Guard is hidden from Ana.",
    ]
    chosen = await gm.choose(await gm.tap("GM", "Guard", "More…", "Set a state…"), "Ana")
    assert "Guard is undetected by Ana" in (await gm.press(chosen, "Undetected")).heard
    assert club.tracker.text.endswith("Guard · hiding · greater cover\n↳ undetected by Ana")
    assert "Guard · undetected: guess the square" in (await ana.tap("Strike")).text
    guess = await ana.slash("pf2e strike", target="Guard", kind="ranged", roll=20)
    assert "must guess" in guess.heard
    assert "fails" not in guess.heard + guess.text
    assert "DC 11 flat check, and fails with 4" in gm.direct_messages[0]
    assert "not spent" in (await ana.slash("pf2e reaction", target="Guard")).heard
    assert (await ana.slash("pf2e point-out", target="Guard")).refused
    assert "Guard is hidden from Ana" in (await bo.tap("Me", "More…", "Point Out…", "Guard")).heard
    assert "Ana Seeks, and does not find Guard." in (await ana.tap("Seek")).heard
    club.face = 11
    assert "Guard is observed by Ana, Bo" in (await ana.tap("Seek")).text


async def test_a_secret_creature_is_undetected_until_someone_locates_it(club):
    await club.gm.slash("pf2e add", name="Spy", stealth=0, perception=0, secret=True)
    assert "Spy (secret) is undetected by Ana" in (await club.gm.slash("gm view")).text
    club.face = 10
    assert (await club.ann.tap("Seek")).heard == "🔍 Ana Seeks."
    assert "Ana locates the secret Spy" in club.gm.direct_messages[0]
    assert (await club.gm.tap("GM", "Reveal Spy (secret)")).heard == "❗ Spy is revealed!"


async def test_an_ambusher_that_hid_in_a_prep_is_undetected_when_the_party_comes(club):
    await club.gm.slash("pf2e add", name="Spy", stealth=0, perception=0, secret=True)
    await club.gm.slash("pf2e hide", who="Spy", roll=13)
    await club.gm.slash("pf2e set", who="Guard", state="hidden")
    await club.gm.slash("prep save", name="Yard")
    assert "Guard is hidden from Ana" in (await club.gm.slash("prep load", name="Yard")).heard
    assert "Spy (secret) is undetected by Ana" in (await club.gm.slash("gm view")).text


async def test_a_call_for_stealth_is_avoid_notice_whose_total_its_player_sees(club):
    await club.gm.slash("gm call", roll="stealth")
    assert "Stealth and Initiative 13 (rolled 4, Stealth +7, cover +2)" in (await club.ann.tap("Roll")).text
    assert "Ana is hidden from Guard" in club.gm.direct_messages[0]
    assert (await club.ann.slash("pf2e sneak", roll=20)).refused
    assert (await club.gm.slash("gm check")).heard.splitlines() == [
        "🥷 Guard does not spot Ana.",
        "🌫️ Ana is hidden from Guard.",
    ]


async def test_the_picture_has_each_state_in_words(club):
    await club.gm.slash("pf2e add", name="Owl", stealth=0, perception=30)
    await club.gm.slash("pf2e hide", who="Ana", roll=8, light="dim")
    picture = await club.gm.tap("GM", "View", "Picture")
    assert picture.files[0].startswith(b"\x89PNG")
    assert picture.text.endswith("Ana: hidden | observed (concealed)")


async def test_a_player_sees_the_same_however_their_hide_and_sneak_went(tmp_path):
    async def play(face):
        async with open_club(tmp_path / f"{face}.db") as club:
            await courtyard(club)
            await club.gm.slash("pf2e add", name="Spy", stealth=30, perception=7, secret=True)
            club.face, ana, seen = face, club.ann, []
            for way in (["Hide", "Hide"], ["Sneak", "Sneak"], ["Sneak", "Sneak across open ground"], ["Hide", "Hide"]):
                calls = len(club.channel_calls)
                screens = [await ana.tap(*way), await ana.slash("log"), club.tracker]
                screens += [await ana.tap(*look) for look in (["Me"], ["Me", "More…"], ["Strike"], ["Sneak"])]
                seen += [(screen.text.partition("<@")[0], screen.labels) for screen in screens]
                seen += [screens[0].heard, club.tracker.text.partition("The scene")[2], len(club.channel_calls) - calls]
            return seen, (await club.gm.slash("gm view", who="Ana")).text

    (failed, gm_saw), (succeeded, gm_then_saw) = await play(1), await play(20)
    assert failed == succeeded
    assert "Ana is observed by Guard" in gm_saw
    assert "Ana is undetected by Guard" in gm_then_saw


async def test_a_precise_sense_counts_for_one_melee_strike_and_stores_nothing(club):
    await club.gm.slash("pf2e set", who="Guard", senses="echolocation")
    await club.ann.slash("pf2e avoid-notice", roll=15)
    await club.ann.slash("pf2e cover", cover="none", light="dark")
    assert "resolves normally" in (await club.gm.slash("pf2e reaction", who="Guard", target="Ana")).heard
    view = await club.gm.slash("gm view")
    assert "Ana is undetected by Guard" in view.text
    assert "Guard close to Ana" in view.labels


@pytest.mark.parametrize("late", [False, True])
async def test_staying_hidden_after_a_diversion_lasts_only_as_long_as_that(club, late):
    await club.ann.slash("pf2e divert", roll=19)
    struck = await club.ann.slash("pf2e strike", target="Guard", kind="ranged")
    if late:
        await club.gm.slash("pf2e unhide", who="Guard", spoke=True)
    await club.ann.press(struck, "Stay hidden")
    assert ("Ana is hidden from Guard" in (await club.gm.slash("gm view")).text) != late
    assert "resolves normally" in (await club.gm.slash("pf2e strike", who="Guard", target="Ana")).heard


async def test_an_old_roll_does_not_outlast_its_cover(club):
    await club.gm.slash("pf2e hide", who="Ana", roll=18)
    assert "Ana is no longer hiding" in (await club.ann.slash("pf2e cover", cover="none")).heard
    await club.ann.slash("pf2e cover", cover="standard")
    await club.gm.slash("pf2e add", name="Orc", stealth=0, perception=0)
    assert "Ana is observed by Guard, Orc" in (await club.gm.slash("gm view")).text


async def test_range_and_pointing_out_a_secret_creature_are_not_announced(club):
    gm = club.gm
    await gm.slash("pf2e hide", who="Guard", roll=2, cover="standard")
    assert not (await gm.slash("gm range", who="Guard", range="away")).heard
    assert "undetected by the whole party" in club.tracker.text
    await gm.slash("pf2e add", name="Imp", stealth=0, perception=0, secret=True)
    await gm.slash("pf2e set", who="Imp", state="hidden")
    await gm.slash("pf2e divert", who="Guard", roll=20)
    assert not (await gm.slash("pf2e point-out", who="Ana", target="Imp")).heard


async def state_of(club, seen, observer="Guard"):
    game = (await club.snapshot()).game
    return game.state(game.roster.called(observer), game.roster.called(seen))


async def test_a_sneak_that_names_no_cover_takes_what_a_hide_would(club):
    ana = club.ann
    diverted = await ana.slash("pf2e divert", roll=19)
    asked = await ana.press(diverted, "Sneak")
    assert asked.menus[0]["placeholder"] == "With standard cover"
    club.face = 10
    assert "to end with standard cover" in (await ana.press(asked, "Sneak")).heard
    assert await state_of(club, "Ana") == "undetected"


async def test_a_diverter_whose_sneak_into_cover_fails_stays_hidden(club):
    gm, ana = club.gm, club.ann
    await ana.slash("pf2e divert", roll=19)
    await ana.slash("pf2e sneak")
    assert "diversion of Ana is over" in (await gm.slash("pf2e unhide", who="Guard")).heard
    assert await state_of(club, "Ana") == "hidden"


@pytest.mark.parametrize("deed", ["hide", "sneak"])
@pytest.mark.parametrize(("die", "state"), [(1, "observed"), (8, "hidden"), (15, "undetected")])
async def test_an_ambusher_is_tested_against_each_observer_and_each_newcomer(club, deed, die, state):
    gm = club.gm
    await gm.slash("pf2e add", name="Sniper", stealth=0, perception=0, secret=True)
    await gm.slash(f"pf2e {deed}", who="Sniper", roll=die)
    await club.bo.slash("pf2e join", name="Bo", stealth=0, perception=5)
    assert [await state_of(club, "Sniper", observer) for observer in ("Ana", "Bo")] == [state, state]


@pytest.mark.parametrize(("attacker", "target"), [("Ana", "Guard"), ("Guard", "Ana")])
async def test_in_a_fight_avoid_notice_takes_the_gms_word(club, attacker, target):
    gm, ana = club.gm, club.ann
    more = await ana.tap("Me", "More…")
    await gm.slash("pf2e strike", who=attacker, target=target)
    assert "Avoid Notice…" not in (await ana.tap("Me", "More…")).labels
    assert (await ana.press(more, "Avoid Notice…")).refused
    await ana.slash("leave")
    await ana.slash("character join", name="Ana")
    assert "is in a fight" in (await ana.slash("pf2e avoid-notice")).text
    await gm.slash("gm call", roll="perception")
    assert (await ana.slash("pf2e avoid-notice")).refused
    await gm.slash("gm call", roll="stealth")
    assert "Avoid Notice" in (await ana.tap("Roll")).heard
    assert (await ana.slash("pf2e avoid-notice")).refused
    assert (await gm.slash("pf2e avoid-notice", who="Ana")).heard
    await gm.slash("pf2e scene")
    assert (await ana.slash("pf2e avoid-notice")).heard


async def test_leaving_and_joining_again_does_not_make_an_observer_less_wary(club):
    await club.ann.slash("pf2e divert", roll=11)
    assert await state_of(club, "Ana") == "hidden"
    await club.ann.slash("leave")
    await club.ann.slash("character join", name="Ana")
    await club.ann.slash("pf2e divert", roll=11)
    assert await state_of(club, "Ana") == "observed"


async def test_an_attack_on_a_secret_creature_does_not_stop_avoid_notice(club):
    gm, ana = club.gm, club.ann
    await gm.slash("pf2e add", name="Imp", stealth=0, perception=0, secret=True)
    await gm.slash("pf2e strike", who="Ana", target="Imp")
    assert (await ana.slash("pf2e avoid-notice")).heard


@pytest.mark.parametrize(("command", "options"), [("pf2e seek", {}), ("pf2e point-out", {"target": "Guard"})])
async def test_seek_and_point_out_end_ones_own_diversion(club, command, options):
    ana = club.ann
    await ana.slash("pf2e divert", roll=19)
    assert "The diversion of Ana is over" in (await ana.slash(command, **options)).heard
    assert await state_of(club, "Ana") == "observed"


async def test_the_strike_screen_promises_no_flat_check_against_a_diverter(club):
    gm, ana = club.gm, club.ann
    await gm.slash("pf2e divert", who="Guard", roll=19)
    screen = await ana.tap("Strike")
    assert "Guard · observed\n" in screen.text
    assert "flat check" not in screen.text + (await ana.press(screen, "Melee")).heard


@pytest.mark.parametrize(
    ("command", "options", "off_guard"),
    [("cover", {"invisible": True}, True), ("cover", {"light": "dark"}, True), ("hide", {"total": 40}, False)],
)
async def test_a_spell_catches_off_guard_one_who_cannot_see_the_caster(club, command, options, off_guard):
    gm, ana = club.gm, club.ann
    await gm.slash(f"pf2e {command}", who="Ana", **options)
    assert ("Guard is off-guard" in (await ana.slash("pf2e strike", target="Guard", kind="spell")).heard) == off_guard


async def test_the_invisible_are_hidden_from_those_who_saw_them_vanish_and_undetected_by_a_newcomer(club):
    gm = club.gm
    await gm.slash("pf2e cover", who="Guard", invisible=True)
    await club.bo.slash("pf2e join", name="Bo", stealth=0, perception=0)
    assert club.tracker.text.endswith("↳ hidden from Ana; undetected by Bo")
    await gm.slash("pf2e cover", who="Guard", invisible=False, cover="standard")
    assert await state_of(club, "Guard", "Bo") == "observed"


@pytest.mark.parametrize(("die", "covered"), [(1, False), (19, True)])
async def test_an_enemy_that_the_whole_party_still_observes_takes_no_cover(club, die, covered):
    await club.gm.slash("pf2e hide", who="Guard", roll=die)
    assert ("+2 to AC" in (await club.ann.slash("pf2e strike", target="Guard")).heard) == covered


@pytest.mark.parametrize(
    ("cover", "kind", "said"),
    [
        ("lesser", "ranged", ["🧱 Guard has lesser cover, +1 to AC."]),
        ("greater", "spell", ["🧱 Guard has greater cover, +4 to AC."]),
        ("standard", "area", ["🧱 Guard has standard cover, +2 to Reflex saves."]),
        ("lesser", "area", []),
    ],
)
async def test_a_strike_names_its_targets_cover(club, cover, kind, said):
    gm, ana = club.gm, club.ann
    await gm.slash("pf2e cover", who="Guard", cover=cover)
    verdict, *rest = (await ana.slash("pf2e strike", target="Guard", kind=kind)).heard.splitlines()
    assert verdict.endswith("resolves normally.")
    assert rest == said


async def test_the_log_has_the_die_of_a_flat_check(club):
    gm, ana = club.gm, club.ann
    await gm.slash("pf2e cover", who="Guard", cover="concealed")
    club.face = 17
    await ana.slash("pf2e strike", target="Guard")
    for reader in (ana, gm):
        assert "Ana, flat check: 17 against Guard." in (await reader.slash("log")).text


async def test_join_asks_for_deception_and_a_diversion_shows_it(club):
    await club.bo.submit(await club.bo.tap("Join"), name="Bo", stealth="1", perception="1")
    assert "Bo: Deception +0. To change that" in (await club.bo.tap("Me", "More…", "Create a Diversion…")).text
    form = await club.bo.tap("Join", "New character")
    await club.bo.submit(form, name="Bo", stealth="1", perception="1", deception="+9")
    assert (await club.bo.tap("Me", "More…", "Create a Diversion…")).text.endswith("Bo: Deception +9.")
