import pytest

from tests.browser.page import CHROMIUM, demo


@pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")
def test_a_round_in_the_demo_page():
    with demo("4e") as page:
        assert "Try this" in page.text
        page.slash("4e hide", roll=13)
        assert "HIDDEN 24" in page.text
        page.view_as("Player 2")
        assert [words in page.text for words in ("Rogue is HIDDEN", "HIDDEN 24", "Stalker")] == [True, False, False]
        page.view_as("GM")
        page.tracker("GM")
        assert [words in page.text for words in ("HIDDEN 24", "Stalker")] == [True, True]
        page.choose("Gnoll 1")
        page.press("Attack")
        page.choose("Rogue")
        page.press("Melee")
        assert "Gnoll 1 cannot target Rogue" in page.text
