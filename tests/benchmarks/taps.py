"""Milliseconds from a touch on a phone-sized page to the frame that shows it, in Chromium."""

from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.stage import fresh_site
from tests.browser.chromium import LAUNCH_OPTIONS
from tests.browser.network import slow_down
from tests.hosting.servers import HOST
from tests.hosting.strategies import STRATEGIES

VISITS = 5
LATENCY_MS = 300
TILES = ["[data-state=open]:not([aria-pressed=true])"] * 6
TAPS = {
    "prime-suspects": [
        *["[data-card] label"] * 2,
        "#surprise",
        "button[value^='probe:']:not([aria-disabled])",
        "button[value^='accuse:']",
        "#confirm-yes",
    ],
    "fog-sweep": TILES,
    "prime-factor": TILES,
    "last-bit-standing": ["#hint", "#card-0", "[name=bot]", "#call", "#next", "#card-0"],
}
# A message posted in an animation frame is heard once that frame has been painted.
WATCH = """window.delays = [];
    let touched;
    addEventListener("pointerdown", (event) => { touched = event.timeStamp; }, true);
    addEventListener("click", ({ detail }) => detail && requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => delays.push(performance.now() - touched);
        port2.postMessage(null);
    }), true);"""


def visit(playwright, site, game):
    """In a browser that has just started, and so has never made a sound."""
    with playwright.chromium.launch(**LAUNCH_OPTIONS) as browser:
        page = browser.new_page(viewport={"width": 390, "height": 664}, has_touch=True)
        page.add_init_script(WATCH)
        page.goto(f"http://{HOST}:{site.port}/{game}/")
        mode = STRATEGIES[game][0]
        page.locator(f"button[value={mode}], form:has(input[value={mode}]) button").first.tap()
        page.wait_for_selector("#table")
        page.wait_for_load_state("networkidle")
        slow_down(page, LATENCY_MS)
        for selector in TAPS[game]:
            page.locator(selector).first.tap()
            page.wait_for_timeout(LATENCY_MS + 600)
        return page.evaluate("delays")


def main():
    with fresh_site() as site, sync_playwright() as playwright:
        for game in TAPS:
            visits = [visit(playwright, site, game) for _ in range(VISITS)]
            first = [delays[0] for delays in visits]
            later = [delay for delays in visits for delay in delays[1:]]
            print(
                f"  {game}: first tap {median(first):.0f} (worst {max(first):.0f}), "
                f"later taps {median(later):.0f} (worst {max(later):.0f})"
            )
