"""Starting games and tapping at places, for the tests of what becomes of a press."""

from contextlib import contextmanager

from playwright.sync_api import expect

from games.core.models import Match
from tests.browser.looking import phase
from tests.browser.matching import saved

PLAYABLE = "button[value^='probe:']:not([aria-disabled])"
SUSPECT = "button[value^='accuse:']"


def start(open_page, game, button, **options):
    page = open_page(f"/{game}/", reduced_motion="reduce", **options)
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()
    return page


def drafted(open_page, **options):
    page = start(open_page, "prime-suspects", "Open a case", **options)
    page.click("#surprise")
    phase(page, "interrogate")
    return page


@contextmanager
def one_move(page):
    """Waits for the answer to the move made inside it, and takes no earlier move's for that."""
    saved(page)
    seq = int(page.input_value("#seq"))
    yield
    expect(page.locator("#seq")).to_have_value(str(seq + 1))


def move(page, selector):
    with one_move(page):
        page.click(selector)


def match_of(page):
    return Match.objects.get(pk=page.url.split("/")[-2])


def logged(page):
    """The match's moves, without their times."""
    return [move.partition("@")[0] for move in match_of(page).log.splitlines()]


def centre(page, selector):
    control = page.locator(selector).first
    control.hover()  # waits until nothing is in the way
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_notice(page, words):
    expect(page.locator("#notice")).to_contain_text(words)
    expect(page.locator("#notice")).to_be_in_viewport()
