"""Ways to play a matching board in a browser, from what the page shows."""

from playwright.sync_api import expect

from tests.facts.playing import value

OPEN_TILES = """() => Object.fromEntries([...document.querySelectorAll("[data-state=open]")]
    .map((tile) => [tile.id, tile.textContent]))"""
SOUNDS = """window.notes = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when); };"""
FIND_PAIR = """() => {
    const open = (side) => [...document.querySelectorAll(`[data-tile^=${side}][data-state=open]`)];
    const [expression] = open("e");
    const [a, b] = expression?.textContent.split("×") ?? [];
    return [expression, open("r").find((tile) => tile.textContent == a * b)];
}"""
CLEAR_BOARD = f"""async () => {{
    while (document.querySelector("[data-state=open], [data-state=covered]")) {{
        for (const tile of ({FIND_PAIR})()) tile?.click();
        await new Promise((resolve) => setTimeout(resolve, 5));
    }}
}}"""


def open_tiles(page):
    return page.evaluate(OPEN_TILES)


def pairs(page):
    """The ids of each face-up expression and its result."""
    tiles = open_tiles(page)
    results = {value(face): tile for tile, face in tiles.items() if tile[0] == "r"}
    return [(tile, results[value(face)]) for tile, face in tiles.items() if tile[0] == "e"]


def tap(page, *tiles):
    for tile in tiles:
        page.click(f"#{tile}")


def match_one(page):
    expect(page.locator("[data-state=open]").first).to_be_visible()
    tap(page, *pairs(page)[0])


def miss_one(page):
    """Returns the product that takes the blame."""
    (expression, _), (_, result) = pairs(page)[:2]
    product = value(open_tiles(page)[expression])
    tap(page, expression, result)
    return product


def clear_board(page):
    page.evaluate(CLEAR_BOARD)


def saved(page):
    """Waits until the server has acknowledged every move."""
    for _ in range(400):
        if page.evaluate("!Object.keys(localStorage).some((key) => key.startsWith('outbox:'))"):
            return
        page.wait_for_timeout(50)
    raise AssertionError("Moves are still in the outbox.")
