"""Sums each lesson's marks into attempts, and ties open matches by the rules that marked them."""

from collections import defaultdict
from typing import Any

from django.db import migrations

QUESTIONS, CASE = "last-bit-standing", "prime-suspects"
SUBJECTS = {"fog-sweep": "Multiplication", "prime-factor": "Multiplication", CASE: "Deduction"}


def _would_mark(match: Any, lesson: Any, pupil: Any) -> bool:
    if match.game == QUESTIONS:
        return (
            bool(lesson.question_set) and match.slot.partition(":")[2] == lesson.question_set.slug
        )
    if match.game == "fog-sweep":
        return bool(match.started >= max(lesson.given, pupil.at))
    if match.game == "prime-factor":
        return bool(match.mode == "practice")
    return bool(match.game != CASE)  # the Daily Case is tied by its verdict


def _tie_open_matches(apps: Any) -> defaultdict[tuple[int, int], list[Any]]:
    """Of a player's classes, the one that they last played in was marked."""
    lessons = apps.get_model("classes", "Assignment").objects.filter(is_current=True)
    current = {lesson.school_class_id: lesson for lesson in lessons.select_related("question_set")}
    pupils, seats = apps.get_model("classes", "Pupil").objects, defaultdict(list)
    for pupil in pupils.order_by("-present", "-pk"):
        seats[pupil.player_id].append(pupil)
    matches = apps.get_model("core", "Match").objects
    playing = matches.filter(status="open", player__in=pupils.values("player")).order_by("started")
    tied: defaultdict[tuple[int, int], list[Any]] = defaultdict(list)
    for match in playing.only("player", "game", "mode", "slot", "started"):
        for pupil in seats[match.player_id]:
            lesson = current.get(pupil.school_class_id)
            if lesson and lesson.game == match.game and _would_mark(match, lesson, pupil):
                others = tied[pupil.pk, lesson.pk]
                # A set's table was marked beside its Practice, and needs a slot of its own.
                slot = f"/class/assignments/{lesson.pk}/" + (f"?{len(others)}" if others else "")
                matches.filter(pk=match.pk).update(slot=slot)
                others.append(match)
                break
    return tied


def _sittings(marks: list[Any], matches: list[Any], game: str) -> list[tuple[Any, list[Any]]]:
    """Each attempt's open match, if it has one, and its marks."""
    if game == CASE:
        days = dict.fromkeys(mark.topic for mark in marks)
        return [(None, [mark for mark in marks if mark.topic == day]) for day in days]
    earlier = [mark for mark in marks if not matches or mark.at < matches[0].started]
    sittings = [(None, earlier)] if earlier else []
    return sittings + [
        (match, [] if at else marks[len(earlier) :]) for at, match in enumerate(matches)
    ]


def tie_lessons(apps: Any, schema_editor: Any) -> None:
    lessons = apps.get_model("classes", "Assignment").objects
    marks = apps.get_model("classes", "Mark").objects
    attempts = apps.get_model("classes", "Attempt").objects
    lessons.filter(is_current=False).update(is_closed=True)
    lessons.filter(game=QUESTIONS).update(options={"set": ""})
    marks.filter(assignment__game=QUESTIONS, hints=3).update(is_told=True)
    tied = _tie_open_matches(apps)
    for lesson in lessons.all():
        of_lesson, by_pupil = marks.filter(assignment=lesson), defaultdict(list)
        of_lesson.update(subject=SUBJECTS.get(lesson.game, lesson.title))
        for mark in of_lesson.order_by("at", "pk"):
            by_pupil[mark.pupil_id].append(mark)
        for pupil in lesson.school_class.pupils.all():
            for match, own in _sittings(by_pupil[pupil.pk], tied[pupil.pk, lesson.pk], lesson.game):
                firsts = {mark.topic: mark for mark in reversed(own)}.values()
                attempt = attempts.create(
                    player_id=pupil.player_id,
                    pupil=pupil,
                    assignment=lesson,
                    match=match,
                    at=match.started if match else own[0].at,
                    finished=None if match else own[-1].at,
                    marked=len(firsts),
                    earned=sum(
                        (mark.right and not mark.is_told) if mark.stars is None else mark.stars / 3
                        for mark in firsts
                    ),
                )
                marks.filter(pk__in=[mark.pk for mark in own]).update(attempt=attempt)
    # PostgreSQL alters no table that has checks pending.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("classes", "0004_attempts")]
    operations = [
        migrations.RunPython(tie_lessons, migrations.RunPython.noop),
        migrations.RemoveField("assignment", "is_current"),
    ]
