"""Validates a table of questions for import, and reports every error at once.

Each row passes through `Question.full_clean`, as the edit form does; the rules for one question are
in `content.meaning.proofs`. This module adds the checks that span rows. It writes nothing.
"""

from collections import defaultdict
from collections.abc import Hashable
from copy import copy
from typing import Any

from django.core.exceptions import ValidationError

from content.meaning.drafts import ALSO, WRONG
from content.meaning.question import TEXT
from content.models import Question, QuestionSet, Status
from content.models.questions import SET_SEPARATOR
from content.spreadsheets import cells
from content.spreadsheets.errors import ImportRefused, Problem
from content.spreadsheets.filling import CARDS, fill_and_validate
from content.spreadsheets.importing import ImportPlan, Membership, RowChange, edition_of
from content.spreadsheets.table import Table
from content.uses import check_change

REPEATED_CODE = "The code {code} is on rows {rows}. Keep one row, or give each a code of its own."
REPEATED_QUESTION = (
    "The same question is on rows {rows}. Keep one row, or give each a code of its own."
)
FAILED_CARD = "This is what a formula that failed looks like. Is it the card that you meant?"


def validate_import(table: Table, set_name: str = "", owner: Any = None) -> ImportPlan:
    """The plan for importing the table, with every question put in `set_name` if one is given.

    It goes into the `owner`'s bank, or the site's, and matches nothing in any other. Raises
    ImportRefused if there is any error.
    """
    return _Validator(table, owner).validate(set_name)


class _Validator:
    """Loads the stored questions and sets once, and collects errors as it goes through the rows."""

    def __init__(self, table: Table, owner: Any) -> None:
        self._table, self._owner = table, owner
        self._plan = ImportPlan(
            changes=[],
            sets={},
            warnings=list(table.warnings),
            left_out=list(table.left_out),
            layout=table.layout.name,
            owner=owner,
            edition=edition_of(owner),
        )
        self._errors = list(table.errors)
        known = list(Question.objects.filter(owner=owner))
        self._by_code = {question.code: question for question in known}
        has_codes = all(row.get("code") for row in table.rows.values())
        self._by_identity = {} if has_codes else {_identity(it): it for it in known}
        self._rows_of: dict[Hashable, list[int]] = defaultdict(list)
        self._sets_by_name = {it.name: it for it in QuestionSet.objects.filter(owner=owner)}
        self._sets_in_any_case = {name.casefold(): it for name, it in self._sets_by_name.items()}
        self._members = set(
            Membership.objects.filter(questionset__owner=owner).values_list(
                "questionset", "question"
            )
        )

    def validate(self, set_name: str) -> ImportPlan:
        plan = self._plan
        sets_for_all = self._find_sets([set_name], number=None)
        for number, row in self._table.rows.items():
            if change := self._validate_row(number, row):
                sets_for_row = self._find_sets(row.get("set", "").split(SET_SEPARATOR), number)
                change.joins = [
                    it
                    for it in (sets_for_all | sets_for_row).values()
                    if (it.pk, change.question.pk) not in self._members
                ]
                plan.changes.append(change)
        self._check_for_repeats()
        self._warn_of_closed_sets()
        if not plan.changes:
            self._errors += [Problem("None of its rows can be asked here."), *plan.left_out]
        if not self._errors:
            self._check_games_can_deal()
        for problems in (self._errors, plan.warnings, plan.left_out):
            problems.sort(key=lambda problem: problem.row or 0)
        if self._errors:
            raise ImportRefused(*self._errors)
        return plan

    def _validate_row(self, number: int, row: dict[str, str]) -> RowChange | None:
        """None if the row is left out."""
        table = self._table
        change, errors = self._fill(number, row)
        warnings = []
        if forgiven := {name: why for name, why in errors.items() if name in table.forgiven}:
            warnings = [
                table.problem(f"This cell is ignored. {why}", number, name, row.get(name, ""))
                for name, why in forgiven.items()
            ]
            rest = {name: cell for name, cell in row.items() if name not in forgiven}
            change, errors = self._fill(number, rest)
        problems = [table.problem(why, number, it, row.get(it, "")) for it, why in errors.items()]
        question = change.question
        key = question.code if change.before or row.get("code") else _identity(question)
        if not table.layout.is_strict:
            if not problems and not row.get("code") and key in self._rows_of:
                same = f"It has the same question and cards as row {self._rows_of[key][0]}."
                problems = [table.problem(same, number, "prompt", question.prompt)]
            if problems:
                self._plan.left_out.append(problems[0])
                return None
        if question.answer or row.get("code"):
            self._rows_of[key].append(number)
        self._errors += problems
        self._plan.warnings += warnings
        if not problems and (change.edits or not change.before):
            self._plan.warnings += [
                table.problem(warning, number, column, getattr(question, column))
                for column, warning in _doubts(question).items()
            ]
        return change

    def _fill(self, number: int, row: dict[str, str]) -> tuple[RowChange, dict[str, str]]:
        """A row updates the question with its code or, if it has none, one that asks the same."""
        before = self._by_code.get(row.get("code", ""))
        question = copy(before) or Question()
        errors = fill_and_validate(question, row)
        if not row.get("code") and (before := self._by_identity.get(_identity(question))):
            question = copy(before)
            no_cards = dict.fromkeys((*ALSO, *WRONG), "")
            errors = fill_and_validate(question, no_cards | row | {"code": before.code})
        question.owner_id = self._owner and self._owner.pk
        return RowChange(number, question, before), errors

    def _find_sets(self, names: list[str], number: int | None) -> dict[str, QuestionSet]:
        """The sets with these names, in this case if there is one, and otherwise in any."""
        named = {}
        for name in filter(None, (" ".join(name.split()) for name in names)):
            if name not in self._sets_by_name:
                self._sets_by_name[name] = self._set_in_any_case(name, number)
            found = self._sets_by_name[name]
            named[found.name] = self._plan.sets[found.name] = found
        return named

    def _set_in_any_case(self, name: str, number: int | None) -> QuestionSet:
        """One that does not exist is built, unsaved, and validated."""
        if found := self._sets_in_any_case.get(name.casefold()):
            message = f"This is taken to be the set “{found}”."
            self._plan.warnings.append(Problem(message, number, "set", name))
            return found
        new = self._sets_in_any_case[name.casefold()] = QuestionSet(name=name, owner=self._owner)
        try:
            new.clean_fields(exclude=["owner"])
        except ValidationError as error:
            self._errors.append(Problem(" ".join(error.messages), number, "set", name))
        return new

    def _warn_of_closed_sets(self) -> None:
        joined = {it.name: it for change in self._plan.changes for it in change.joins}
        self._plan.warnings += [
            Problem(f"The set “{it}” is not published, so pupils cannot play it until it is.")
            for it in joined.values()
            if it.status != Status.PUBLISHED
        ]

    def _check_for_repeats(self) -> None:
        for key, numbers in self._rows_of.items():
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


def _doubts(question: Question) -> dict[str, str]:
    failed = (it for it in CARDS if getattr(question, it) in cells.ERRORS)
    return {it: FAILED_CARD for it in failed if getattr(question, it) != "#N/A"} | (
        question.warnings()
    )


def _identity(question: Question) -> Hashable:
    """What makes a row with no code the same question as another.

    It leaves out which cards are right, and how wide a value is, so that a file can correct those.
    """
    if question.answer_as == TEXT:
        return question.prompt, frozenset([*question.right_cards, *question.wrong_cards])
    given, answer = question.given.lstrip("0 "), question.answer.lstrip("0 ")
    return question.prompt, given, question.given_as, answer, question.answer_as
