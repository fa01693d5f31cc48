"""What an import has to say about a file."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    cure: str
    row: int | None = None
    """The number that the spreadsheet shows."""
    column: str = ""
    value: str = ""

    @property
    def excerpt(self) -> str:
        text = self.value if len(self.value) <= 60 else f"{self.value[:59]}…"
        return "".join(character if character.isprintable() else " " for character in text)

    def __str__(self) -> str:
        place = [f"Row {self.row}" if self.row else "", self.column and f"column {self.column}"]
        where = ", ".join(filter(None, place)) + (f" (“{self.excerpt}”)" if self.value else "")
        return f"{where}: {self.cure}" if where else self.cure


class Refused(Exception):
    """The file changes nothing, for these reasons."""

    def __init__(self, *problems: Problem | str) -> None:
        self.problems = [Problem(it) if isinstance(it, str) else it for it in problems]
        super().__init__("\n".join(map(str, self.problems)))
