"""A projector and three tablets play Clear the fog, in Chromium."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from playwright.sync_api import expect

from games.live import outages
from games.live.models import Room
from tests.browser.looking import look, phase
from tests.browser.projecting import projected
from tests.browser.rooms import join_round, open_round
from tests.browser.screens import SCREENS, assert_in_view
from tests.today.fog import question_for

TABLET = dict(zip(("width", "height"), SCREENS["tablet"], strict=True))
TO_ANSWER = ("#prompt", "#answer", "#check", "#pad button")


def think_for(seconds):
    """Moves the room's clock on."""
    Room.objects.update(began=F("began") - timedelta(seconds=seconds))


def enter(page, text):
    expect(page.locator("#answer")).to_be_focused()
    page.keyboard.type(text)
    page.keyboard.press("Enter")


def get_right(page, nickname):
    enter(page, question_for(nickname).answer)
    phase(page, "reveal")
    page.press("#next", "Enter")
    phase(page, "play")


def test_a_class_clears_the_fog_through_a_reload_and_a_late_join(open_page, monkeypatch):
    # Or a clock that is moved on would seem to have started before the server did.
    monkeypatch.setattr(outages, "_away_until", timezone.now() - timedelta(hours=1))
    host = open_round(open_page, "fog")

    def join(nickname, **options):
        page = join_round(open_page, host.code, nickname, **options)
        page.set_viewport_size(TABLET)
        return page

    amy, ben = join("Amy"), join("Ben")
    projected(host, "fog-gather", "#names li:nth-child(2)", ".join-code")
    assert_in_view(amy, "fog-waiting", "h2[data-focus]", "#picture")
    host.click("#start")
    phase(amy, "play")
    phase(ben, "play")
    think_for(90)

    enter(amy, "999")
    phase(amy, "reveal")
    amy.reload()
    assert_in_view(amy, "fog-miss", *TO_ANSWER, "#lesson")
    enter(amy, question_for("Amy").answer)
    phase(amy, "play")
    assert_in_view(amy, "fog-question", *TO_ANSWER, ".lifted", "progress")
    look(amy, "fog-question")

    amy.tap("[data-types='7']")
    get_right(ben, "Ben")
    host.click("#pause")
    expect(amy.locator("#answer")).to_be_hidden()
    host.click("#pause")
    expect(amy.locator("#answer")).to_be_focused()
    expect(amy.locator("#answer")).to_have_value("7")
    amy.tap(".rubber")
    host.reload()
    expect(host.locator(".spark")).to_have_count(2)
    projected(host, "fog-lifting", "#picture", "#way-in", buttons="#controls .button")

    cal = join("Cal", java_script_enabled=False)
    think_for(90)
    get_right(cal, "Cal")
    get_right(ben, "Ben")
    think_for(90)
    enter(cal, question_for("Cal").answer)
    for page in (host, amy, ben, cal):
        expect(page.locator("#ending")).to_have_text("You did it together!")
    projected(host, "fog-clear", "#picture", ".view-words")
    assert_in_view(amy, "fog-clear", "#ending", "#picture", "#to-class")
    look(amy, "fog-clear-tablet")
