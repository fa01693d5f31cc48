"""Defines the errors and warnings of an import."""

from dataclasses import dataclass

ROW = "Row"
SAVE_AS = "Open it in your spreadsheet program, and save it as .xlsx or CSV."


@dataclass(frozen=True)
class Problem:
    """Describes one error or warning, and where in the file it is."""

    message: str
    """What is wrong, and how to put it right."""
    row: int | None = None
    """The row's number, as the spreadsheet program shows it."""
    column: str = ""
    value: str = ""
    noun: str = ROW
    """What `row` counts. In a file that is no table, that is lines or questions."""

    @property
    def excerpt(self) -> str:
        text = self.value if len(self.value) <= 60 else f"{self.value[:59]}…"
        return "".join(character if character.isprintable() else " " for character in text)

    def __str__(self) -> str:
        column = f"column {self.column}" if self.column and self.noun == ROW else self.column
        place = [f"{self.noun} {self.row}" if self.row else "", column]
        where = ", ".join(filter(None, place)) + (f" (“{self.excerpt}”)" if self.value else "")
        return f"{where}: {self.message}" if where else self.message


class ImportRefused(Exception):
    """The file cannot be imported, because of `problems`. Nothing has been written."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [Problem(it) if isinstance(it, str) else it for it in problems]
        super().__init__("\n".join(map(str, self.problems)))


class CannotAsk(Exception):
    """One row holds no question that can be asked here."""

    def __init__(self, reason: str, column: str = "prompt") -> None:
        super().__init__(reason)
        self.column = column
