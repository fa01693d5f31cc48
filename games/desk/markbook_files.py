"""The lines of a markbook's CSV and Excel files."""

from datetime import datetime

from django.utils import timezone

from games.classes.models import Assignment, Attempt
from games.classes.results import Result
from games.desk.markbook import Markbook
from games.desk.spreadsheets import Lines, Sheets


def _time(moment: datetime | None) -> str:
    return f"{timezone.localtime(moment):%Y-%m-%d %H:%M}" if moment else ""


def _heading(number: int, assignment: Assignment) -> str:
    return f"{number}. {assignment.title} ({timezone.localdate(assignment.opens)})"


def _state(result: Result) -> str:
    if not result.is_set:
        return "not set"
    if result.is_done:
        return "late" if result.is_late else "done"
    if result.is_overdue:
        return "overdue"
    if result.is_under_way:
        return "under way"
    return "not started" if result.first is None else "unfinished"


def _pupil_lines(book: Markbook) -> Lines:
    """The first attempts' scores, then totals, and then each one's best score, date and state."""
    headings = [_heading(*each) for each in enumerate(book.assignments, 1)]
    details = [
        f"{heading}: {what}" for heading in headings for what in ("best", "finished", "state")
    ]
    yield ["Number", "Nickname", *headings, "Average", "Finished", "Late", "Overdue", *details]
    finished = Attempt.objects.filter(assignment__in=book.assignments).exclude(finished=None)
    dates = {
        (pupil, assignment): at
        for pupil, assignment, at in finished.order_by("-finished").values_list(
            "pupil", "assignment", "finished"
        )
    }
    for row in sorted(book.rows, key=lambda row: row.pupil.number):
        line = [row.pupil.number, row.pupil.nickname, *(result.first for result in row.results)]
        line.append(row.average)
        for flag in ("is_done", "is_late", "is_overdue"):
            line.append(sum(getattr(result, flag) for result in row.results))
        for assignment, result in zip(book.assignments, row.results, strict=True):
            date = _time(dates.get((row.pupil.pk, assignment.pk)))
            line += [result.best, date, _state(result)]
        yield line


def _assignment_lines(book: Markbook) -> Lines:
    yield ["Number", "Assignment", "Starts", "Due", "Given to", "Finished", "Average"]
    for number, column in enumerate(book.columns, 1):
        given = column.assignment
        times = _time(given.opens), _time(given.due)
        yield [number, given.title, *times, column.size, column.done, column.average]


def markbook_sheets(book: Markbook, suffix: str) -> Sheets:
    more = {"Assignments": _assignment_lines(book)} if suffix == "xlsx" else {}
    return {"Pupils": _pupil_lines(book), **more}
