import pytest
from selenium.webdriver import ActionChains, Keys

from games.classes.models import Pupil
from games.core.models import Match
from tests.browser.engines.playing import PLAY, is_scripted
from tests.classes.school import SWEEP, Teacher
from tests.content.pictured import exam_set

WITH_SCRIPTS = ["firefox-99", "webkit"]
STARTS = {
    "prime-suspects": "button[value=daily]",
    "fog-sweep": ".way-in .primary",
    "prime-factor": ".panel.way-in .actions button",
    "last-bit-standing": "#deal",
}


def start(window, game):
    window.open(f"/{game}/")
    window.picture(f"{game}-lobby")
    window.click(STARTS[game])
    window.watch()


@pytest.mark.parametrize("game", PLAY)
@pytest.mark.parametrize("engine", WITH_SCRIPTS)
def test_a_game_plays_to_its_end_in_one_page(window, game):
    start(window, game)
    assert is_scripted(window)
    PLAY[game](window)
    assert window.errors() == []
    assert Match.objects.get().status == Match.Status.FINISHED


@pytest.mark.parametrize("game", PLAY)
@pytest.mark.parametrize("engine", ["firefox-96"])
def test_an_older_browser_plays_by_the_plain_forms(window, game):
    start(window, game)
    assert not is_scripted(window)
    assert not window.find("#sound").is_displayed()
    assert not window.find("#confirm").is_displayed()
    PLAY[game](window)
    assert window.errors() is None
    assert Match.objects.get().status == Match.Status.FINISHED


@pytest.mark.parametrize("engine", [*WITH_SCRIPTS, "firefox-96"])
def test_a_pupil_joins_a_class_and_opens_help(window):
    teacher = Teacher(SWEEP)
    window.open("/")
    window.picture("home")
    window.open("/join/")
    window.picture("join")
    window.type("[name=code]", teacher.code)
    window.type("[name=nickname]", "Otter")
    window.click("main .primary")
    window.move("[data-state=open]")
    assert Pupil.objects.get().nickname == "Otter"

    assert not window.find("#help").is_displayed()
    window.click("#open-help")
    window.until(window.find("#help").is_displayed, "Help to open")
    window.picture("help")
    window.click("#help [href='#closed']")
    window.until(lambda: not window.find("#help").is_displayed(), "Help to close")


@pytest.mark.parametrize("engine", WITH_SCRIPTS)
def test_the_keyboard_moves_between_tiles_and_chooses_one(window):
    start(window, "fog-sweep")
    window.run("document.getElementById('e0').focus()")
    ActionChains(window.driver).send_keys(Keys.ARROW_RIGHT).perform()
    assert window.run("return document.activeElement.id") == "e1"
    window.run("document.querySelector('[data-state=open]').focus()")
    ActionChains(window.driver).send_keys(Keys.SPACE).perform()
    assert window.table().select_one("[data-tile][aria-pressed=true]")
    assert window.errors() == []


PARTS_OF_FRACTIONS = """return [...document.querySelectorAll("#example .stacked")]
    .map(({ firstElementChild: top, lastElementChild: bottom }) =>
        [top.getBoundingClientRect().toJSON(), bottom.getBoundingClientRect().toJSON()])"""


@pytest.mark.parametrize("engine", WITH_SCRIPTS)
def test_a_fraction_has_its_top_over_its_bottom(window):
    window.open("/topics/fraction-sums/")
    window.picture("fractions")
    fractions = [parts for parts in window.run(PARTS_OF_FRACTIONS) if parts[0]["height"]]
    assert fractions
    for top, bottom in fractions:
        assert (top["left"], top["right"]) == pytest.approx((bottom["left"], bottom["right"]))
        assert 0 <= round(bottom["top"] - top["bottom"]) <= 1


SIZES = """return ["#prompt .formula", "#prompt .program", "#prompt img"]
    .map((selector) => document.querySelector(selector).getBoundingClientRect().toJSON())"""


@pytest.mark.parametrize("engine", WITH_SCRIPTS)
def test_an_authors_fraction_program_and_picture_are_drawn(window):
    window.open(exam_set().get_absolute_url())
    window.click("#practise")
    window.watch()
    width = "return document.querySelector('#prompt img').naturalWidth"
    window.until(lambda: window.run(width) == 600, "the picture")
    fraction, program, picture = window.run(SIZES)
    assert fraction["height"] > 2 * fraction["width"] > 16
    assert program["top"] >= fraction["bottom"]
    assert picture["width"] > picture["height"] > 90
    window.picture("authored")
