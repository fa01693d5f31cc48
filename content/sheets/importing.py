"""Imports a table of questions: everything is checked first, then all is written or nothing."""

import hashlib
from collections import defaultdict
from copy import copy
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError

from content.models import Question, QuestionSet
from content.models.questions import SET_SEPARATOR
from content.sheets import rows
from content.sheets.problems import Problem, Refused
from content.sheets.table import COLUMNS, Table
from content.uses import check_change

FIELDS = [column for column in COLUMNS if column not in ("code", "set")]
Membership = QuestionSet.questions.through


@dataclass
class Change:
    """What one row does."""

    number: int
    question: Question
    before: Question | None
    joins: list[QuestionSet] = field(default_factory=list)

    @property
    def edits(self) -> list[tuple[str, str, str]]:
        """Each field of a known question that changes, with its old and new text."""
        if not self.before:
            return []
        both = ((name, getattr(self.before, name), getattr(self.question, name)) for name in FIELDS)
        return [(name, old, new) for name, old, new in both if old != new]

    @property
    def kind(self) -> str:
        if not self.before:
            return "new"
        return "changed" if self.edits or self.joins else "unchanged"


class Import:
    """Making one writes nothing. It checks the whole table, and may raise Refused.

    To apply it, make it and call `write` inside `one_editor_at_a_time`.
    """

    def __init__(self, table: Table, set_name: str = "") -> None:
        self.changes: list[Change] = []
        self.warnings = list(table.warnings)
        self.sets: dict[str, QuestionSet] = {}
        """Those that the file names, by folded name. New ones are not yet saved."""
        self._errors = list(table.errors)
        known = list(Question.objects.all())
        self._by_code = {question.code: question for question in known}
        self._by_identity = {_identity(question): question for question in known}
        self._known_sets = {it.name.casefold(): it for it in QuestionSet.objects.all()}
        self._members = set(Membership.objects.values_list("questionset", "question"))

        whole_file = self._sets_named([set_name], number=None)
        for number, row in table.rows.items():
            change = self._read(number, row)
            own = self._sets_named(row.get("set", "").split(SET_SEPARATOR), number)
            change.joins = [
                it
                for it in (whole_file | own).values()
                if (it.pk, change.question.pk) not in self._members
            ]
            self.changes.append(change)
        self._check_repeats(table)
        if not self._errors:
            self._check_games()
        if self._errors:
            raise Refused(*sorted(self._errors, key=lambda problem: problem.row or 0))

    def _read(self, number: int, row: dict[str, str]) -> Change:
        before = self._by_code.get(row.get("code", ""))
        question = copy(before) or Question()
        errors = rows.fill(question, row, number)
        if not row.get("code") and (before := self._by_identity.get(_identity(question))):
            question = copy(before)
            errors = rows.fill(question, row | {"code": before.code}, number)
        self._errors += errors
        change = Change(number, question, before)
        if not errors and change.kind != "unchanged":
            self.warnings += [
                Problem(doubt, number, column, getattr(question, column))
                for column, doubt in question.warnings().items()
            ]
        return change

    def _sets_named(self, names: list[str], number: int | None) -> dict[str, QuestionSet]:
        named = {}
        for name in filter(None, (" ".join(name.split()) for name in names)):
            key = name.casefold()
            if key not in self.sets:
                self.sets[key] = self._known_sets.get(key) or QuestionSet(name=name)
                try:
                    self.sets[key].clean_fields()
                except ValidationError as error:
                    self._errors.append(Problem(" ".join(error.messages), number, "set", name))
            named[key] = self.sets[key]
        return named

    def _check_repeats(self, table: Table) -> None:
        rows_of = defaultdict(list)
        for change in self.changes:
            has_code = change.before or table.rows[change.number].get("code")
            if has_code or change.question.answer:
                key = change.question.code if has_code else _identity(change.question)
                rows_of[key].append(change.number)
        for key, numbers in rows_of.items():
            if len(numbers) > 1:
                code = key if isinstance(key, str) else ""
                what = f"The code {code}" if code else "The same question"
                cure = (
                    f"{what} is on rows {', '.join(map(str, numbers[:-1]))} and {numbers[-1]}. "
                    "Keep one row, or give each a code of its own."
                )
                self._errors.append(Problem(cure, numbers[1], "code", code))

    def _check_games(self) -> None:
        shown: list[Question] = []
        hidden: list[Question] = []
        for change in self.changes:
            if change.kind != "unchanged":
                goes_private = any(it.private for it in change.joins)
                (hidden if goes_private else shown).append(change.question)
        try:
            check_change(Question, saved=shown, deleted=hidden)
        except ValidationError as error:
            self._errors += map(Problem, error.messages)

    @property
    def summary(self) -> str:
        kinds = [change.kind for change in self.changes]
        return ", ".join(f"{kinds.count(it):,} {it}" for it in ("new", "changed", "unchanged"))

    @property
    def fingerprint(self) -> str:
        """Differs between a preview and its confirmation only if someone has edited meanwhile."""
        effects = [(it.kind, it.edits, [to.name for to in it.joins]) for it in self.changes]
        return hashlib.sha256(repr(effects).encode()).hexdigest()

    def write(self, file_name: str, editor: Any = None) -> None:
        reason = f"Imported from {file_name}"[:100]
        credit = {"default_user": editor, "default_change_reason": reason}
        new = [change.question for change in self.changes if not change.before]
        edited = [change.question for change in self.changes if change.edits]
        Question.objects.bulk_create(new)
        Question.history.bulk_history_create(new, **credit)
        # An upsert, because bulk_update builds a CASE for every cell and is far slower.
        Question.objects.bulk_create(
            edited, update_conflicts=True, unique_fields=["id"], update_fields=FIELDS
        )
        Question.history.bulk_history_create(edited, update=True, **credit)
        new_sets = [it for it in self.sets.values() if not it.pk]
        QuestionSet.name_links(new_sets)
        QuestionSet.objects.bulk_create(new_sets)
        QuestionSet.history.bulk_history_create(new_sets, **credit)
        Membership.objects.bulk_create(
            Membership(questionset_id=to.pk, question_id=change.question.pk)
            for change in self.changes
            for to in change.joins
        )


def _identity(question: Question) -> tuple[str, ...]:
    """What makes a row with no code the same question as another."""
    return question.prompt, question.given, question.given_as, question.answer, question.answer_as
