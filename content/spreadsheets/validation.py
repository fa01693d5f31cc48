"""Validates a table of questions for import, and reports every error at once.

Each row passes through `Question.full_clean`, as the edit form does; the rules for one question are
in `content.meaning.proofs`. This module adds the checks that span rows. It writes nothing.
"""

from collections import defaultdict
from collections.abc import Iterable
from copy import copy

from django.core.exceptions import ValidationError

from content.meaning.encodings import ENCODINGS
from content.models import Difficulty, Question, QuestionSet, Status
from content.models.questions import SET_SEPARATOR
from content.spreadsheets import cells
from content.spreadsheets.errors import ImportRefused, Problem
from content.spreadsheets.importing import ImportPlan, Membership, RowChange
from content.spreadsheets.table import Table, normalize_name
from content.uses import check_change

SYNONYMS = {
    "decimal": ("dec", "denary", "base 10"),
    "binary": ("bin", "base 2"),
    "hex": ("hexadecimal", "base 16"),
    "octal": ("oct", "base 8"),
    "five-bit": ("5-bit", "five-bit code"),
}


def _spellings(names: Iterable[str]) -> dict[str, str]:
    return {normalize_name(it): name for name in names for it in (name, *SYNONYMS.get(name, ()))}


CHOICES = {
    "difficulty": _spellings(Difficulty.values),
    "status": _spellings(Status.values),
    "given_as": _spellings(ENCODINGS),
    "answer_as": _spellings(ENCODINGS),
}
"""For each column with a fixed choice of values, the value that each accepted spelling means."""
CONVERTED_BY_SPREADSHEET = (
    "The spreadsheet may have turned a code into a number or a date: format the column as Text, "
    "and type the code again."
)
REPEATED_CODE = "The code {code} is on rows {rows}. Keep one row, or give each a code of its own."
REPEATED_QUESTION = (
    "The same question is on rows {rows}. Keep one row, or give each a code of its own."
)


def validate_import(table: Table, set_name: str = "") -> ImportPlan:
    """The plan for importing the table, with every question put in `set_name` if one is given.

    Raises ImportRefused if there is any error.
    """
    return _Validator(table).validate(set_name)


class _Validator:
    """Loads the stored questions and sets once, and collects errors as it goes through the rows."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._plan = ImportPlan(changes=[], sets={}, warnings=list(table.warnings))
        self._errors = list(table.errors)
        known = list(Question.objects.all())
        self._by_code = {question.code: question for question in known}
        self._by_identity = {_identity(question): question for question in known}
        self._known_sets = {it.name.casefold(): it for it in QuestionSet.objects.all()}
        self._members = set(Membership.objects.values_list("questionset", "question"))

    def validate(self, set_name: str) -> ImportPlan:
        sets_for_all = self._find_sets([set_name], number=None)
        for number, row in self._table.rows.items():
            change = self._validate_row(number, row)
            sets_for_row = self._find_sets(row.get("set", "").split(SET_SEPARATOR), number)
            change.joins = [
                it
                for it in (sets_for_all | sets_for_row).values()
                if (it.pk, change.question.pk) not in self._members
            ]
            self._plan.changes.append(change)
        self._check_for_repeats()
        if not self._errors:
            self._check_games_can_deal()
        if self._errors:
            raise ImportRefused(*sorted(self._errors, key=lambda problem: problem.row or 0))
        return self._plan

    def _validate_row(self, number: int, row: dict[str, str]) -> RowChange:
        """A row updates the question with its code or, if it has none, one that asks the same."""
        before = self._by_code.get(row.get("code", ""))
        question = copy(before) or Question()
        errors = _fill_and_validate(question, row, number)
        if not row.get("code") and (before := self._by_identity.get(_identity(question))):
            question = copy(before)
            errors = _fill_and_validate(question, row | {"code": before.code}, number)
        self._errors += errors
        change = RowChange(number, question, before)
        if not errors and change.kind != "unchanged":
            self._plan.warnings += [
                Problem(warning, number, column, getattr(question, column))
                for column, warning in question.warnings().items()
            ]
        return change

    def _find_sets(self, names: list[str], number: int | None) -> dict[str, QuestionSet]:
        """The sets with these names. One that does not exist is built, unsaved, and validated."""
        named = {}
        for name in filter(None, (" ".join(name.split()) for name in names)):
            key = name.casefold()
            if key not in self._plan.sets:
                self._plan.sets[key] = self._known_sets.get(key) or QuestionSet(name=name)
                try:
                    self._plan.sets[key].clean_fields()
                except ValidationError as error:
                    self._errors.append(Problem(" ".join(error.messages), number, "set", name))
            named[key] = self._plan.sets[key]
        return named

    def _check_for_repeats(self) -> None:
        rows_of = defaultdict(list)
        for change in self._plan.changes:
            has_code = change.before or self._table.rows[change.number].get("code")
            if has_code or change.question.answer:
                key = change.question.code if has_code else _identity(change.question)
                rows_of[key].append(change.number)
        for key, numbers in rows_of.items():
            if len(numbers) > 1:
                code = key if isinstance(key, str) else ""
                rows = f"{', '.join(map(str, numbers[:-1]))} and {numbers[-1]}"
                message = (REPEATED_CODE if code else REPEATED_QUESTION).format(
                    code=code, rows=rows
                )
                self._errors.append(Problem(message, numbers[1], "code", code))

    def _check_games_can_deal(self) -> None:
        public: list[Question] = []
        private: list[Question] = []
        for change in self._plan.changes:
            if change.kind != "unchanged":
                goes_private = any(it.private for it in change.joins)
                (private if goes_private else public).append(change.question)
        try:
            check_change(Question, saved=public, deleted=private)
        except ValidationError as error:
            self._errors += map(Problem, error.messages)


def _fill_and_validate(question: Question, row: dict[str, str], number: int) -> list[Problem]:
    """Writes the row's cells over the question's fields, and returns its errors."""
    for column, cell in row.items():
        if column in CHOICES:
            blank = {"difficulty": Difficulty.EASY.value, "status": question.status}.get(column, "")
            setattr(question, column, CHOICES[column].get(normalize_name(cell), cell or blank))
        elif column != "set":
            is_value = column in ("given", "answer")
            setattr(question, column, cells.unquote(cell) if is_value else cell)
    errors = {}
    try:
        question.full_clean(validate_unique=False, validate_constraints=False)
    except ValidationError as error:
        errors = {
            column: _error_message(column, found) for column, found in error.error_dict.items()
        }
    if any(
        cells.looks_converted(row.get(column, ""), getattr(question, f"{column}_as"))
        for column in ("given", "answer")
    ):
        for column in errors.keys() & {"given", "answer"}:
            errors[column] += f" {CONVERTED_BY_SPREADSHEET}"
    for column, cell in row.items():
        if cell in cells.ERRORS:
            errors[column] = "A formula failed here. Format the cell as Text, and type it again."
    return [
        Problem(message, number, column, row.get(column, "")) for column, message in errors.items()
    ]


def _error_message(column: str, errors: list[ValidationError]) -> str:
    """Rewords Django's messages that suit a form but not a spreadsheet."""
    if column in CHOICES and errors[0].code in ("blank", "invalid_choice"):
        return f"Write one of: {', '.join(dict.fromkeys(CHOICES[column].values()))}."
    if errors[0].code == "blank":
        return "Write the answer. If it is the space character, write the word space."
    return errors[0].messages[0]


def _identity(question: Question) -> tuple[str, ...]:
    """What makes a row with no code the same question as another."""
    return question.prompt, question.given, question.given_as, question.answer, question.answer_as
