"""The shape of the style sheets, and how they are compiled."""

import re

import pytest
from django.conf import settings

from config.assets import CompilingStorage
from games.core.game import GAMES
from tests.hosting.strategies import EVERY_STRATEGY

STATIC = settings.BASE_DIR / "static"
SHEETS = {
    str(path.relative_to(STATIC)): re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)
    for path in STATIC.rglob("*.css")
}
COLOUR = re.compile(r"[:,\s(]#[0-9a-f]{3,8}\b[^{};]*;|\b(?:rgb|hsl)a?\(")


def sheets_with(pattern):
    return [name for name, text in SHEETS.items() if re.search(pattern, text)]


def test_colours_are_named_in_token_files_alone():
    assert {name.rpartition("/")[2] for name in sheets_with(COLOUR)} == {"tokens.css"}


def test_sizes_are_named_in_the_breakpoints_alone():
    pattern = r"@(custom-)?media[^{;]*(width|height)"
    assert sheets_with(pattern) == ["core/styles/breakpoints.css"]


def test_every_part_is_imported_by_some_sheet():
    imported = {
        ((STATIC / name).parent / part).resolve()
        for name, text in SHEETS.items()
        for part in re.findall(r'@import "(.+?)"', text)
    }
    assert set(STATIC.glob("*/styles/**/*.css")) == imported - set(STATIC.glob("*/*.css"))


def test_a_new_games_progress_sheet_joins_the_progress_pages(tmp_path):
    for app in ("hub", "high_low"):
        (tmp_path / app).mkdir()
        (tmp_path / app / "progress.css").write_text(f".{app} {{ b {{ color: red }} }}")
    served = CompilingStorage(tmp_path).open("hub/progress.css").read()
    assert served == b".high_low b{color:red}.hub b{color:red}"


@pytest.mark.parametrize("game", GAMES)
def test_a_page_links_two_sheets_at_most(visitor, game):
    visitor.start(game, EVERY_STRATEGY[game][0])
    for url in ("/", "/progress/", f"/{game}/", visitor.url):
        assert 1 <= len(visitor.page(url).select("link[rel=stylesheet]")) <= 2, url
