"""A second tap never lands on something that has just appeared under the finger.

Each test moves the new control under the finger, so that it holds whatever the layout. The page's
clock stands still, so that the second tap comes 150 ms after the first however busy the machine.
"""

from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.looking import phase
from tests.browser.matching import clear_board, match_one, pairs, saved, tap
from tests.browser.network import requests_held
from tests.browser.presses import SUSPECT, centre, drafted, logged, match_of, start

MOVE_TO = """(control, [x, y]) => {
    const box = control.getBoundingClientRect();
    const [right, down] = [x - box.x - box.width / 2, y - box.y - box.height / 2];
    for (let parent = control; parent; parent = parent.parentElement) {
        parent.style.overflow = "visible";
    }
    const transform = `translate(${right}px, ${down}px)`;
    Object.assign(control.style, { transform, position: "relative", zIndex: 50 });
    const top = document.elementsFromPoint(x, y).find((each) => !each.matches(".shield"));
    return control.contains(top);
}"""
CHOSEN = "[data-tile][aria-pressed=true]"


@pytest.fixture(params=["finger", "mouse"])
def device(request):
    return {"has_touch": request.param == "finger"}


def stop_the_clock(page):
    expect(page.locator(".shield")).to_have_count(0)  # an earlier tap's, whose timer is real
    page.clock.pause_at(datetime.now(UTC) + timedelta(seconds=5))


def double_tap(page, device, first, then_there):
    """Taps `first`, and taps there again once `then_there` has appeared."""
    press = page.touchscreen.tap if device["has_touch"] else page.mouse.click
    x, y = centre(page, first)
    stop_the_clock(page)
    press(x, y)
    newcomer = page.locator(then_there).first
    expect(newcomer).to_be_visible()
    page.wait_for_load_state()
    assert newcomer.evaluate(MOVE_TO, [x, y])
    page.clock.run_for(150)
    press(x + 6, y - 4)
    page.wait_for_timeout(300)
    page.clock.resume()
    saved(page)
    return lambda: press(x, y)


def test_on_a_suspect_it_does_not_confirm_but_a_later_tap_does(open_page, device):
    page = drafted(open_page, viewport={"width": 844, "height": 390}, **device)
    tap_again = double_tap(page, device, SUSPECT, "#confirm-yes")
    assert logged(page) == ["surprise"]
    expect(page.locator("#confirm")).to_be_visible()
    page.locator("#confirm-yes").hover()
    tap_again()
    phase(page, "verdict")


def test_on_accuse_it_does_not_skip_the_verdict(open_page, device):
    page = drafted(open_page, **device)
    url = page.url
    page.locator(SUSPECT).first.click()
    double_tap(page, device, "#confirm-yes", "[form=next-case]")
    assert page.url == url
    phase(page, "verdict")


def test_on_resume_it_chooses_no_tile(open_page, device):
    page = start(open_page, "fog-sweep", "Start a sweep", **device)
    match_one(page)
    page.click("#pause")
    saved(page)
    double_tap(page, device, "#resume", "[data-state=open]")
    assert logged(page)[-1] == "resume"


def test_on_next_round_it_chooses_no_tile(open_page, device):
    page = start(open_page, "fog-sweep", "Start a sweep", **device)
    clear_board(page)
    double_tap(page, device, "#next", "[data-state=open]")
    assert logged(page)[-1] == "next"


def test_on_a_right_result_it_does_not_choose_the_one_that_slides_in(open_page, device):
    page = open_page("/prime-factor/", reduced_motion="reduce", **device)
    page.get_by_role("group", name="Pairs a board").get_by_label("8").check()
    with page.expect_navigation():
        page.get_by_role("button", name="Play Classic").click()
    expression, result = next(pair for pair in pairs(page) if pair[0][1:] != pair[1][1:])
    tap(page, expression)
    double_tap(page, device, f"#{result}", f"#r{expression[1:]}")
    assert logged(page) == [f"tap:{expression}", f"tap:{result}"]
    expect(page.locator(CHOSEN)).to_have_count(0)


def test_on_hint_it_lights_one_lamp(open_page, device):
    page = start(open_page, "last-bit-standing", "Take a seat", **device)
    double_tap(page, device, "#hint", "[data-lamps='2'] #hint")
    assert logged(page) == ["hint"]


def test_on_a_start_button_it_plays_nothing_on_the_next_page(open_page, device):
    page = open_page("/last-bit-standing/", reduced_motion="reduce", **device)
    double_tap(page, device, "#deal", "#card-0")
    assert match_of(page).seq == 0


def test_a_quick_tap_somewhere_else_goes_through(open_page):
    page = start(open_page, "fog-sweep", "Start a sweep")
    clear_board(page)
    x, y = centre(page, "#next")
    stop_the_clock(page)
    page.mouse.click(x, y)
    phase(page, "play")
    assert page.locator("[data-state=open]").first.evaluate(MOVE_TO, [x + 60, y])
    page.mouse.click(x + 60, y)
    expect(page.locator(CHOSEN)).to_have_count(1)


def test_on_a_wrong_tile_it_does_not_choose_that_tile(open_page, device):
    page = start(open_page, "fog-sweep", "Start a sweep", **device)
    (expression, _), (_, wrong) = pairs(page)[:2]
    tap(page, expression)
    double_tap(page, device, f"#{wrong}", f"#{wrong}")
    assert logged(page) == [f"tap:{expression}", f"tap:{wrong}"]


def test_impatient_taps_on_a_slow_line_stay_off_what_comes(open_page):
    page = start(open_page, "last-bit-standing", "Take a seat")
    page.click("#card-0")
    page.click("#call")
    x, y = centre(page, "#next")
    stop_the_clock(page)
    with requests_held(page):
        page.mouse.click(x, y)
        page.clock.run_for(570)
        page.mouse.click(x, y)
    phase(page, "play")
    assert page.locator("#hint").evaluate(MOVE_TO, [x, y])
    page.clock.run_for(570)
    page.mouse.click(x, y)
    saved(page)
    assert logged(page)[-1] == "next"


def test_enter_held_down_does_not_skip_the_working(open_page):
    page = start(open_page, "last-bit-standing", "Start practice")
    page.focus("#card-0")
    page.keyboard.down("Enter")
    expect(page.locator("#next")).to_be_focused()
    page.keyboard.down("Enter")  # a repeat, as it has not been up
    page.keyboard.up("Enter")
    saved(page)
    assert logged(page) == ["play:0"]
