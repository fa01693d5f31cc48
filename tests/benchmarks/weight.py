"""Compressed kilobytes: a first visit (lobby and match, in Chromium), and the largest move."""

from playwright.sync_api import sync_playwright

from tests.benchmarks.stage import fresh_site
from tests.browser.chromium import LAUNCH_OPTIONS
from tests.hosting.robots import Robot, run
from tests.hosting.servers import HOST
from tests.hosting.strategies import STRATEGIES

GAMES = 20
TRANSFERRED = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"


def first_visit(browser, site, game):
    """Headers included."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"http://{HOST}:{site.port}/{game}/", wait_until="networkidle")
        lobby = page.evaluate(TRANSFERRED)
        mode = STRATEGIES[game][0]
        page.locator(f"button[value={mode}], form:has(input[value={mode}]) button").first.click()
        page.wait_for_selector("#table")
        page.wait_for_load_state("networkidle")
        return lobby + page.evaluate(TRANSFERRED)


def main():
    with fresh_site() as site, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**LAUNCH_OPTIONS)
        for game in STRATEGIES:
            robot = Robot(site.port)
            for _ in range(GAMES):
                run(robot.play(game))
            visit, move = first_visit(browser, site, game), robot.tally.largest_move
            print(f"  {game}: first visit {visit / 1000:.1f}, largest move {move / 1000:.1f}")
