"""The plan of a validated import, and the writing of it to the database."""

import hashlib
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import Any

from content.models import Question, QuestionSet
from content.spreadsheets.errors import Problem
from content.spreadsheets.headers import COLUMNS
from content.uses import forget_figures

FIELDS = [column for column in COLUMNS if column not in ("code", "set")]
_values = attrgetter(*FIELDS)
Membership = QuestionSet.questions.through


@dataclass
class RowChange:
    """What importing one row would do."""

    number: int
    """The row's number in the spreadsheet."""
    question: Question
    before: Question | None
    """The question as it is stored. None if the row adds a new one."""
    joins: list[QuestionSet] = field(default_factory=list)
    """The sets that the question is added to."""

    @cached_property
    def edits(self) -> list[tuple[str, Any, Any]]:
        """Each field of a known question that changes, with its old and new text."""
        if not self.before:
            return []
        both = zip(FIELDS, _values(self.before), _values(self.question), strict=True)
        return [(name, old, new) for name, old, new in both if old != new]

    @property
    def kind(self) -> str:
        if not self.before:
            return "new"
        return "changed" if self.edits or self.joins else "unchanged"


@dataclass
class ImportPlan:
    """What importing a table would do. `validation.validate_import` makes it.

    Validate and `write` inside one `one_editor_at_a_time`, so that nothing changes in between.
    """

    changes: list[RowChange]
    sets: dict[str, QuestionSet]
    """The sets that the import names, by name. New ones are not yet saved."""
    warnings: list[Problem]
    left_out: list[Problem]
    """The rows that cannot be asked, each with its reason."""
    layout: str
    """What the file was read as."""

    @property
    def summary(self) -> str:
        kinds = [change.kind for change in self.changes]
        counts = [f"{kinds.count(it):,} {it}" for it in ("new", "changed", "unchanged")]
        return ", ".join(counts + [f"{len(self.left_out):,} left out"] * bool(self.left_out))

    @property
    def fingerprint(self) -> str:
        """A hash of the plan's effects. It changes if someone edits the rows after a preview."""
        effects = [(it.kind, it.edits, [to.name for to in it.joins]) for it in self.changes]
        return hashlib.sha256(repr(effects).encode()).hexdigest()

    def write(self, file_name: str, editor: Any = None) -> None:
        reason = f"Imported from {file_name}"[:100]
        attribution = {"default_user": editor, "default_change_reason": reason}
        new = [change.question for change in self.changes if not change.before]
        edited = [change.question for change in self.changes if change.edits]
        Question.objects.bulk_create(new)
        Question.history.bulk_history_create(new, **attribution)
        # An upsert, because bulk_update builds a CASE for every cell and is far slower.
        Question.objects.bulk_create(
            edited, update_conflicts=True, unique_fields=["id"], update_fields=FIELDS
        )
        Question.history.bulk_history_create(edited, update=True, **attribution)
        new_sets = [it for it in self.sets.values() if not it.pk]
        QuestionSet.name_links(new_sets)
        joining: defaultdict[str, list[int]] = defaultdict(list)
        for change in self.changes:
            for to in change.joins:
                joining[to.name].append(change.question.pk)
        for made in new_sets:
            made.recorded_questions = " ".join(map(str, sorted(joining[made.name])))
        QuestionSet.objects.bulk_create(new_sets)
        QuestionSet.history.bulk_history_create(new_sets, **attribution)
        Membership.objects.bulk_create(
            Membership(questionset_id=to.pk, question_id=change.question.pk)
            for change in self.changes
            for to in change.joins
        )
        for name in joining.keys() - {made.name for made in new_sets}:
            self.sets[name].add_version(editor, reason)
        forget_figures(
            Question,
            [
                it.question.pk
                for it in self.changes
                if it.before and not it.question.asks_the_same_as(it.before)
            ],
        )
