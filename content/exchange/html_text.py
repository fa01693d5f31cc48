"""Turns another program's HTML into a question's text, and a question's text into HTML."""

import re
from html import escape
from html.parser import HTMLParser
from typing import NamedTuple

from content.questions import markup
from content.spreadsheets.rich_text import shifted

_BLOCKS = {
    *("p", "div", "ul", "ol", "li", "dl", "dt", "dd", "table", "tr", "caption", "blockquote", "hr"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "center", "figure", "figcaption", "section"),
}
_MEDIA = {"audio", "video", "iframe", "object", "embed", "svg", "math", "canvas"}
_HIDDEN = {"script", "style", "head"}
_GATHERED = {"sup": "superscript", "sub": "subscript", "code": "", "tt": "", "pre": ""}
TAGS = {
    *(*_BLOCKS, *_MEDIA, *_GATHERED, "br", "img", "td", "th", "thead", "tbody", "tfoot", "col"),
    *("a", "b", "i", "u", "s", "em", "strong", "span", "font", "small", "big", "mark", "del"),
    *("ins", "strike", "kbd", "samp", "var", "abbr", "cite", "colgroup", "html", "body", "wbr"),
}
"""Those that are known. Any other, such as the `<int>` of `List<int>`, is taken as text."""
_SPACES = re.compile(r"[ \t\r\n]+")
_KEEPING_SPACES = '<div style="white-space: pre-wrap">'
_OPENING = re.compile(r"`{1,3}|```[^\n`]+")


class Image(NamedTuple):
    address: str
    described: str


class Text(NamedTuple):
    plain: str = ""
    marked: str = ""
    """The same with its code between backticks. It is blank if that makes no difference."""
    images: tuple[Image, ...] = ()
    has_media: bool = False
    """It has a sound, a film or a drawing, which cannot be shown."""


def read(html: str, *, keeps_spaces: bool = False) -> Text:
    """Reads HTML as a browser would show it, with raised text as 2⁸."""
    if "<" not in html and "&" not in html:
        return Text(html if keeps_spaces else _SPACES.sub(" ", html))
    reader = _Reader(keeps_spaces or html.startswith(_KEEPING_SPACES))
    reader.feed(html.replace("<![", "<!-["))  # the parser fails on sections that it does not know
    reader.close()
    return reader.text()


def write(text: str, *, is_formatted: bool) -> str:
    """Writes text as HTML from which `read` gets back every character."""
    pieces = markup.pieces(text) if is_formatted else [markup.Piece(markup.WORDS, text)]
    return f"{_KEEPING_SPACES}{''.join(map(_written, pieces))}</div>"


def _written(piece: markup.Piece) -> str:
    body = escape(piece.body, quote=False)
    if piece.kind in (markup.CODE, markup.PROGRAM):
        tag = "code" if piece.kind == markup.CODE else "pre"
        return f'<{tag} data-opening="{escape(piece.opening)}">{body}</{tag}>'
    return f"\\({body}\\)" if piece.kind == markup.MATHS else body


class _Gathering(NamedTuple):
    """An element whose text is rewritten when it ends."""

    tag: str
    start: int
    opening: str


class _Reader(HTMLParser):
    def __init__(self, keeps_spaces: bool) -> None:
        super().__init__()
        self._keeps_spaces, self._has_media, self._hidden_by = keeps_spaces, False, ""
        self._parts: list[tuple[str, str]] = []
        """Each run of text, plain and marked."""
        self._images: list[Image] = []
        self._gathering: _Gathering | None = None
        self._lists: list[int | None] = []
        """For each open list that is numbered, how many items it has had."""

    def text(self) -> Text:
        if self._gathering:
            self.handle_endtag(self._gathering.tag)
        plain, marked = ("".join(it[side] for it in self._parts) for side in (0, 1))
        return Text(plain, marked * (marked != plain), tuple(self._images), self._has_media)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        said = {name: value or "" for name, value in attrs}
        if tag in _HIDDEN | _MEDIA:
            self._has_media |= tag in _MEDIA
            self._hidden_by = self._hidden_by or tag * (tag != "embed")
        elif tag not in TAGS and ":" not in tag:
            self.handle_data(self.get_starttag_text() or "")
        elif tag == "img":
            self._images.append(Image(said.get("src", ""), said.get("alt", "")))
        elif tag == "br":
            self._add("\n")
        elif tag in ("td", "th") and not self._is_at_line_start():
            self._add(" | ")
        elif tag in _GATHERED and not self._gathering:
            if tag == "pre":
                self._end_line()
            self._gathering = _Gathering(tag, len(self._parts), said.get("data-opening", ""))
        elif tag in _BLOCKS:
            self._start_block(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag == self._hidden_by:
            self._hidden_by = ""
        elif self._gathering and tag == self._gathering.tag:
            self._rewrite(self._gathering)
        elif tag in _BLOCKS:
            self._end_line()
            if tag in ("ol", "ul") and self._lists:
                self._lists.pop()

    def handle_data(self, data: str) -> None:
        if not (self._keeps_spaces or (self._gathering and self._gathering.tag == "pre")):
            data = _SPACES.sub(" ", data)
            if self._is_at_line_start() or self._parts[-1][0].endswith(" "):
                data = data.lstrip(" ")
        self._add(data)

    def _start_block(self, tag: str) -> None:
        self._end_line()
        if tag in ("ol", "ul"):
            self._lists.append(0 if tag == "ol" else None)
        elif tag == "li" and self._lists and (count := self._lists[-1]) is not None:
            self._lists[-1] = count + 1
            self._add(f"{count + 1}. ")
        elif tag == "li":
            self._add("• ")

    def _rewrite(self, element: _Gathering) -> None:
        body = "".join(plain for plain, _ in self._parts[element.start :])
        del self._parts[element.start :]
        self._gathering = None
        opening = element.opening if _OPENING.fullmatch(element.opening) else ""
        if _GATHERED[element.tag] or not (body.strip() or opening):
            self._add(shifted(body, _GATHERED[element.tag]))
        elif element.tag == "pre" or "\n" in body:
            body = body if opening else body.strip("\n")
            self._add(body, f"{opening or '```'}\n{body}\n```")
            self._end_line()
        else:
            ticks = opening or "`" * (1 + ("`" in body))
            self._add(body, f"{ticks}{body}{ticks}")

    def _add(self, plain: str, marked: str = "") -> None:
        if plain and not self._hidden_by:
            self._parts.append((plain, marked or plain))

    def _is_at_line_start(self) -> bool:
        return not self._parts or self._parts[-1][0].endswith("\n")

    def _end_line(self) -> None:
        if not (self._keeps_spaces or self._is_at_line_start()):
            plain, marked = self._parts.pop()
            self._add(f"{plain.rstrip(' ')}\n", f"{marked.rstrip(' ')}\n")
