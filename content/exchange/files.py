"""Lists the formats that can be written, and tells which one a file to be read is in."""

import re
from pathlib import PurePath

from django.utils.translation import gettext as _

from content.exchange import aiken, gift, moodle_export, moodle_xml, two_columns
from content.spreadsheets import exporting
from content.spreadsheets.errors import SAVE_AS, ImportRefused
from content.spreadsheets.header_row import NoHeadings
from content.spreadsheets.reading import read_grids, read_text
from content.spreadsheets.table import Table, under_headings

MOST_BYTES = 5 * 1024 * 1024
MOST_OF_ANY = moodle_xml.MOST_BYTES
SUFFIXES = (".xlsx", ".csv", ".tsv", ".txt", ".gift", ".xml")
WRITERS = exporting.WRITERS | {"xml": moodle_export.write}

_XML = re.compile(r"\s*<(?:\?xml|!--|!DOCTYPE|quiz\b)")


def read_table(name: str, data: bytes, reading: str = "") -> Table:
    """Reads a file's questions, or raises ImportRefused. `reading` is as `under_headings` takes."""
    suffix = PurePath(name).suffix.lower()
    if len(data) > (most := MOST_OF_ANY if suffix == ".xml" else MOST_BYTES):
        text = _("The file is larger than {size} MB. Split it into smaller files.")
        raise ImportRefused(text.format(size=most // 2**20))
    if not data:
        raise ImportRefused(_("The file is empty."))
    if suffix not in SUFFIXES:
        only = _("Only .xlsx, .csv, .tsv, .txt, .gift and .xml files can be read.")
        raise ImportRefused(f"{only} {SAVE_AS}")
    text = read_text(suffix, data) if suffix in (".txt", ".gift", ".xml") else ""
    if suffix == ".xml" or _XML.match(text):
        return moodle_xml.read(text)
    lines = re.split(r"\r\n?|\n", text)
    if suffix == ".gift":
        return gift.read(lines)
    grids = read_grids(name, data)
    try:
        return under_headings(grids, reading)
    except NoHeadings:
        if aiken.fits(lines):
            return aiken.read(lines)
        if gift.fits(lines):
            return gift.read(lines)
        if table := two_columns.read(grids):
            return table
        raise
