"""Removes the pictures that nothing uses."""

import re
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.apps import apps
from django.db.models import JSONField, TextField
from django.utils import timezone

from content.models import Picture, Question
from content.models.pictures import NAME
from content.pictures.store import FRESH
from content.uses import one_editor_at_a_time

REVERTIBLE = timedelta(days=30)
"""A question's old versions keep their pictures for this long after its last change."""
LOOKED_FOR_EVERY = timedelta(days=7)
ROWS_AT_ONCE = 1000

_NAME = re.compile(NAME)


def remove_unused() -> int:
    """Deletes each picture that no question, recent version, match, room or mark names."""
    now = timezone.now()
    old = Picture.objects.filter(added__lt=now - FRESH)
    due = old.exclude(seen_in_use__gt=now - LOOKED_FOR_EVERY)
    spare = set(due.values_list("name", flat=True)) - _of_questions()
    dealt = spare and spare & {name for text in _stored_texts() for name in _NAME.findall(text)}
    for name in dealt:
        Picture.objects.filter(name=name).update(seen_in_use=now)
    removed = 0
    for name in spare - dealt:
        with one_editor_at_a_time():  # a form that was open may have just used it again
            if not Question.history.filter(picture=name, history_date__gte=now).exists():
                removed += old.filter(name=name).delete()[0]
    return removed


def _of_questions() -> set[str]:
    changed = Question.history.filter(history_date__gt=timezone.now() - REVERTIBLE).values("id")
    holders = (Question.objects.all(), Question.history.filter(id__in=changed))
    return {name for rows in holders for name in rows.values_list("picture", flat=True)}


def _stored_texts() -> Iterator[str]:
    """Yields every long text of every other app, so that no new home for a question is missed."""
    for model in apps.get_models():
        names = [it.name for it in model._meta.fields if isinstance(it, TextField | JSONField)]
        if names and model._meta.app_label != "content":
            rows: Any = model._base_manager.order_by("pk").values_list("pk", *names)
            rest = rows
            while page := list(rest[:ROWS_AT_ONCE]):
                yield from map(str, page)
                rest = rows.filter(pk__gt=page[-1][0])
