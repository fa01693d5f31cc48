"""Draws the README's picture and the link preview, from a real site, and the home-screen icons."""

from base64 import b64encode
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.benchmarks.stage import fresh_site
from tests.browser.chromium import LAUNCH_OPTIONS
from tests.browser.looking import DESKTOP, phase
from tests.hosting.servers import HOST

CHECKOUT = Path(__file__).parents[2]
SHEET = "margin:0;display:grid;grid-template-columns:1fr 1fr;gap:6px;background:#000"


def rooms(page):
    """Leaves the page at each scene in turn."""
    page.goto("/")
    yield
    page.get_by_role("button", name="Take today’s case").click()
    page.get_by_role("button", name="Surprise me").click()
    page.locator("[value^='probe:']:not([aria-disabled])").first.click()
    page.wait_for_selector("[data-chips='4']")
    yield
    page.goto("/")
    page.locator(".door.fog-sweep [name=mode]").first.click()
    page.locator("[data-state=open]").first.click()
    yield
    page.goto("/")
    page.locator(".door.last-bit-standing [name=mode]").first.click()
    phase(page, "play")
    yield


def draw_icons(browser):
    art = CHECKOUT / "static/hub/home-screen.svg"
    for size in (180, 192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.goto(art.as_uri())
        page.screenshot(path=art.with_name(f"home-screen-{size}.png"))


def main():
    with fresh_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH_OPTIONS)
        draw_icons(browser)
        page = browser.new_page(base_url=f"http://{HOST}:{site.port}", viewport=DESKTOP)
        page.goto("/")
        page.set_viewport_size({"width": 1200, "height": 630})
        page.screenshot(path=CHECKOUT / "static/core/preview.jpg", quality=80)
        page.set_viewport_size(DESKTOP)
        shots = [b64encode(page.screenshot(animations="disabled")).decode() for _ in rooms(page)]

        sheet = browser.new_page(viewport={"width": 1600, "height": 900})
        images = "".join(f'<img width="797" src="data:image/png;base64,{shot}">' for shot in shots)
        sheet.set_content(f'<body style="{SHEET}">{images}')
        sheet.screenshot(path=CHECKOUT / "docs/parlor.jpg", quality=85)


if __name__ == "__main__":
    main()
