"""The lines of a report's CSV and Excel files."""

from games.desk.report import Cell, Report
from games.desk.spreadsheets import Lines, Sheets


def _mark_lines(report: Report) -> Lines:
    """A line for each topic that each pupil has met, and one for a pupil who has met none."""
    graded = report.activity.is_graded
    details = ["stars", "skill grade"] if graded else ["tries", "wrong", "hints", "mistakes"]
    yield ["number", "nickname", report.activity.noun, "result", *details]
    for row in report.rows:
        pupil: list[str | int] = [row.pupil.number, row.pupil.nickname]
        if not row.met:
            yield [*pupil, "", "no mark yet", *("" for _ in details)]
        for cell in row.met:
            first = cell.marks[0]
            if graded:
                result = "solved" if first.right else "not solved"
                yield [*pupil, cell.label, result, first.stars, first.grade]
            else:
                counts = len(cell.marks), len(cell.wrong), cell.hints
                yield [*pupil, cell.label, cell.result, *counts, cell.wrong_answers]


def _pupil_lines(report: Report) -> Lines:
    """A line for each pupil, with a column for each topic."""

    def shown(cell: Cell) -> str:
        if cell.marks and report.activity.is_graded:
            return f"{'★' * cell.marks[0].stars:☆<3} {cell.marks[0].grade}".strip()
        return cell.description if cell.marks else ""

    yield ["number", "nickname", "needs help", "right", "met", *(c.label for c in report.columns)]
    for row in report.rows:
        totals = row.help_reason, row.right, len(row.met)
        yield [row.pupil.number, row.pupil.nickname, *totals, *map(shown, row.cells)]


def report_sheets(report: Report, suffix: str) -> Sheets:
    grid = {"Pupils": _pupil_lines(report)} if suffix == "xlsx" else {}
    return grid | {"Marks": _mark_lines(report)}
