"""What a newcomer meets first stays simple, and a family is led past its likely slips."""

import pytest

from tests.hub.accounts import sign_up
from tests.visitor import words

CONTROLS = "a[href], button, summary, input:not([type=hidden])"


@pytest.mark.parametrize(
    ("url", "most"),
    [
        ("/", 26),
        ("/prime-suspects/", 7),
        ("/fog-sweep/", 4),
        ("/prime-factor/", 22),
        ("/last-bit-standing/", 11),
        ("/progress/", 21),
    ],
)
def test_a_first_page_has_few_controls_in_view(visitor, url, most):
    page = visitor.page(url)
    for hidden in page.select("dialog, details:not([open]) > :not(summary)"):
        hidden.extract()
    assert len(page.select(CONTROLS)) <= most


@pytest.mark.parametrize(
    ("game", "modes"),
    [
        ("prime-suspects", ["daily", "endless", "tutorial"]),
        ("fog-sweep", ["classic"]),
        ("prime-factor", ["classic", "learn", "practice"]),
        ("last-bit-standing", ["table", "practice"]),
    ],
)
def test_the_first_way_into_each_main_mode_is_not_folded_away(visitor, game, modes):
    page = visitor.page(f"/{game}/")
    for mode in modes:
        button = page.select_one(f"button[value={mode}], form:has(input[value={mode}]) button")
        assert not button.find_parent("details"), mode


def test_prime_factors_door_offers_the_times_tables_until_the_64_are_met(visitor):
    def second_button():
        return words(visitor.page("/").select(".door.prime-factor .button")[1])

    assert second_button() == "Times tables"
    visitor.start("prime-factor", "practice")
    visitor.play("show")
    assert second_button() == "Classic"


def test_progress_leads_with_what_has_been_played(visitor):
    visitor.start("prime-factor", "practice", tables="3")
    visitor.play("answer:1")
    page = visitor.page("/progress/")
    assert words(page.select_one(".ledger-title")) == "Prime Factor 64"
    assert (len(page.select(".times-square")), len(page.select(".factor-map"))) == (1, 0)


def test_adding_a_player_offers_to_name_the_guest_instead(visitor):
    offer = "[aria-labelledby=add-player] a"
    assert not visitor.page("/who/").select(offer)
    visitor.start("fog-sweep")
    assert visitor.page("/who/").select_one(offer)["href"] == f"/who/{visitor.player.pk}/"


def test_a_child_who_gets_an_account_can_stay_on_the_familys_tablet(visitor):
    visitor.add("Tom")
    visitor.add("Mia")
    sign_up(visitor, "owl")
    visitor.press(visitor.page("/account/"), "[name=family]")
    assert not visitor.page("/account/").select("[name=family]")
    assert set(visitor.switch("Tom").tiles()) == {"Mia", "Tom"}
