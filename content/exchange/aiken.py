"""Reads the Aiken format: a question, its lettered options, and a line such as `ANSWER: B`."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from content.exchange.collecting import Collector
from content.exchange.html_text import Text
from content.exchange.items import CARDS, FULL_MARKS, Item, Option
from content.questions.card_order import letter
from content.spreadsheets.errors import CannotAsk
from content.spreadsheets.layouts import Layout
from content.spreadsheets.table import Table

LAYOUT = Layout("the Aiken format", noun="Line")

_OPTION = re.compile(r"\s*([A-Za-z])[.)]\s+(.*)")
_KEY = re.compile(r"\s*ANSWER\s*:(.*)", re.IGNORECASE)


def fits(lines: list[str]) -> bool:
    return any(map(_KEY.match, lines)) and any(map(_OPTION.match, lines))


def read(lines: list[str]) -> Table:
    collector = Collector(LAYOUT)
    for number, block in _blocks(lines):
        with collector.question(number, block[0]):
            collector.add_item(number, _item(block))
    return collector.table()


def _blocks(lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Yields each question's lines, with the number of the first.

    One ends at its key or, if that is missing, at the first other line after its options.
    """
    start, block, has_options = 0, list[str](), False
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        option, key = _OPTION.match(line), _KEY.match(line)
        if has_options and not (option or key):
            yield start, block
            block, has_options = [], False
        has_options |= bool(block and option and option[1] in "Aa")
        start = start if block else number
        block.append(line)
        if key:
            yield start, block
            block, has_options = [], False
    if block:
        yield start, block


def _item(block: list[str]) -> Item:
    if not (key := _KEY.match(block[-1])):
        raise CannotAsk(_("Its options must be followed by a line such as “ANSWER: B”."))
    found = [_OPTION.match(line) for line in block[:-1]]
    first = next((at for at, it in enumerate(found) if at and it and it[1] in "Aa"), len(found))
    options = [it for it in found[first:] if it]
    letters = [it[1].upper() for it in options]
    if not 1 < len(letters) <= 26 or letters != [letter(at) for at in range(len(letters))]:
        raise CannotAsk(_("It needs a question, and then options lettered in order from “A. ”."))
    if (right := key[1].strip().upper().rstrip(".)")) not in letters:
        raise CannotAsk(_("Its answer must be the letter of one of its options."))
    cards = [Option(Text(it[2]), FULL_MARKS * (it[1].upper() == right)) for it in options]
    return Item(CARDS, Text("\n".join(block[:first])), cards)
