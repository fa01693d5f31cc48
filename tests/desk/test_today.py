"""Today, set for every school day of a term."""

from datetime import date
from random import Random

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext

from content.phrases import Phrase
from content.wording import say
from games.classes.models import Assignment, Attempt
from tests.classes.school import csv_rows
from tests.desk.every_day import Head, Line, Youngster, at, days_from
from tests.facts.tables import answer_all
from tests.today.sessions import finds, known_in_square
from tests.visitor import soup, words

pytestmark = pytest.mark.usefixtures("starter")
MON, TUE, WED, THU, FRI, SAT, SUN = (f"2027-03-{day}" for day in range(15, 22))
NEXT_MON = "2027-03-22"


@pytest.fixture
def teacher():
    with time_machine.travel(at(MON, "08:00").timestamp()) as clock:
        yield Head(clock).make_class()


def join(teacher, name="Amy"):
    return Youngster().join(teacher.code, name)


def days_done(teacher):
    """By pupil's number, the days in each week's cell of the markbook's page."""
    rows = teacher.page(f"{teacher.url}markbook/").select("#markbook [data-pupil]")
    return {
        int(row["data-pupil"]): [it.text for it in row.select("[data-first] small")] for row in rows
    }


def to_do(child):
    return [words(it) for it in child.page("/class/").select(".homework li")]


def test_one_field_sets_twelve_weeks_and_a_child_with_no_age_is_asked_it(teacher):
    page = soup(teacher.post(f"{teacher.url}assign/", {"plays": "today"}, follow=True))
    assert "60 school days, from Mon 15 Mar to Fri 4 Jun" in words(page)
    assert len(page.select(".work-list li")) == 2
    amy = join(teacher)
    assert amy.url == "/today/"
    amy.press_today(age=7).answer_all()
    assert teacher.cells() == {1: ["100 1 of 1 day"]}
    assert f'"{MON}"' in teacher.get(f"{teacher.url}pupils/1/download/").getvalue().decode()


def test_the_classs_age_serves_a_child_who_has_given_none_and_the_home_has_one_button(teacher):
    amy, ben = join(teacher), join(teacher, "Ben")
    ben.press_today(age=10)
    teacher.assign("today", age=6)
    assert "How old" not in words(amy.page("/today/"))
    for child in (amy, ben):
        child.press_today().answer_all(stop_at=1)
    assert (amy.player.age, ben.player.age) == (6, 10)
    assert teacher.cells() == {1: ["under way"], 2: ["under way"]}
    home = amy.page("/")
    assert (len(home.select(".todays-door button")), home.select(".school-work")) == (1, [])


def test_a_starting_level_takes_the_place_of_a_pupils_age(teacher):
    teacher.assign("today", age=5)
    amy = join(teacher)
    assert {it.question.family for it in amy.setup.rounds} == {"tables"}
    teacher.post(f"{teacher.url}pupils/1/", {"action": "settings", "starting_level": "age-11"})
    asked = [it.question for it in amy.press_today().setup.rounds]
    skills = {say(Phrase(it.skill)) for it in asked if it.family != "tables"}
    assert len(skills) > len(asked) / 3
    amy.answer_all(wrong=len(asked))
    assert skills <= {
        it.text for it in teacher.page(f"{teacher.url}pupils/1/").select(".misses dt")
    }


def test_a_fortnight_of_set_times_tables_shows_in_her_square_and_on_her_island(teacher):
    amy = join(teacher)
    teacher.assign("tables:7", questions=11, until=NEXT_MON)
    for day, week in zip((MON, NEXT_MON), Assignment.objects.all(), strict=True):
        teacher.wait_until(day)
        answer_all(amy.do(week))
    amy.press_today(age=8)
    assert known_in_square(amy) == {f"{min(7, it)}x{max(7, it)}" for it in range(2, 13)}
    assert finds(amy) > 0


def test_a_missed_day_lapses_and_the_class_page_shows_only_todays(teacher):
    teacher.assign("today", age=7, holidays_from="2027-03-23", holidays_to="")
    amy = join(teacher)
    amy.answer_all(stop_at=2)
    mondays = amy.url
    teacher.wait_until(SAT)
    assert to_do(amy) == []
    teacher.wait_until("2027-03-23")
    assert to_do(amy) == []
    teacher.wait_until("2027-03-24")
    (listed,) = to_do(amy)
    assert listed.endswith("Start : Today")
    assert amy.do(teacher.week_of(MON)).url == "/class/"
    assert amy.do(teacher.week_of(NEXT_MON)).url != mondays
    amy.answer_all()
    assert to_do(amy) == ["Today Done for today. Well done!"]
    assert days_done(teacher) == {1: ["0 of 5 days", "1 of 2 days"]}


def test_either_button_starts_one_session_that_counts_in_each_class(teacher):
    first = teacher.school_class
    teacher.assign("today", age=7)
    amy = join(teacher)
    teacher.make_class("Maths club").assign("today", age=7)
    amy.join(teacher.code, "Amy", who="me")
    teacher.wait_until(TUE)
    session = amy.press_today().url
    assert amy.do(teacher.week_of(TUE)).url == amy.do(first.assignments.first()).url == session
    amy.answer_all(wrong=1)
    assert days_done(teacher) == {1: ["1 of 2 days"]}
    teacher.url = f"/teach/classes/{first.pk}/"
    assert days_done(teacher) == {1: ["1 of 2 days"]}
    assert amy.do(teacher.week_of(TUE)).url == "/today/"


@pytest.mark.parametrize(
    ("begun", "finished", "counted"),
    [
        ((FRI, "23:55"), (SAT, "00:05"), FRI),
        ((MON, "09:00"), (TUE, "02:30"), MON),
        ((MON, "09:00"), (TUE, "09:00"), TUE),
        ((FRI, "15:00"), (NEXT_MON, "09:00"), NEXT_MON),
        ((FRI, "15:00"), (SAT, "12:00"), None),
        (("2027-03-30", "00:30"), ("2027-03-30", "00:40"), "2027-03-30"),
    ],
)
def test_a_session_counts_for_the_day_on_which_it_was_done(teacher, begun, finished, counted):
    amy = join(teacher)
    teacher.assign("today", age=7)
    teacher.wait_until(*begun)
    amy.press_today().answer_all(stop_at=2)
    teacher.wait_until(*finished)
    amy.answer_all()
    reports = (f"{teacher.url}assignments/{it.pk}/" for it in Assignment.objects.all()[:3])
    lines = [line for it in reports for line in csv_rows(teacher.get(f"{it}report.csv").content)]
    assert [it["day"] for it in lines if it["result"] == "done"] == [counted] * bool(counted)
    attempt = Attempt.objects.get()
    assert {mark.assignment_id for mark in attempt.marks.all()} == {attempt.assignment_id}


@pytest.mark.parametrize(
    ("stop", "go"), [("close-later", "reopen-later"), ("archive", "restore")], ids=str
)
def test_days_on_which_it_could_not_be_done_are_not_missed(teacher, stop, go):
    def press(action):
        teacher.act(MON, action) if "later" in action else teacher.post(
            teacher.url, {"action": action}
        )

    teacher.assign("today", age=7)
    amy, _ = join(teacher), join(teacher, "Ben")
    teacher.wait_until(TUE)
    amy.press_today().answer_all()
    press(stop)
    teacher.wait_until("2027-04-01")
    assert days_done(teacher) == {1: ["1 of 2 days"], 2: ["0 of 2 days"]}
    press(go)
    teacher.wait_until("2027-04-04")
    assert days_done(teacher)[1] == ["1 of 2 days", "0 of 2 days"]


def test_new_weekdays_and_a_new_end_apply_from_today(teacher):
    teacher.assign("today", age=7, until=THU)
    join(teacher)
    teacher.wait_until(WED)
    teacher.act(MON, "change", weekdays=[4, 5], until="2027-04-30")
    teacher.act(MON, "change", until="2027-04-02")
    assert "cannot end before" in teacher.act(MON, "change", 422, until=TUE).text
    teacher.wait_until("2027-05-01")
    assert days_done(teacher) == {1: ["0 of 4 days", "0 of 2 days", "0 of 1 day"]}


def test_deleted_weeks_stay_deleted_and_a_holiday_can_be_taken_back(teacher):
    teacher.assign("today", age=7, holidays_from=TUE, holidays_to=WED)
    join(teacher)
    teacher.act(NEXT_MON, "delete-later")
    teacher.wait_until("2027-04-05")
    assert days_done(teacher) == {1: ["0 of 3 days"]}
    teacher.act(MON, "change", holidays_from="", holidays_to="")
    assert days_done(teacher) == {1: ["0 of 5 days"]}


def test_a_copy_runs_from_today_with_the_same_days(teacher):
    other = teacher.school_class
    teacher.make_class("9C").assign(
        "today", until="2027-03-26", weekdays=[0, 3], holidays_from=NEXT_MON
    )
    teacher.wait_until(TUE)
    teacher.act(MON, "copy", to=other.pk)
    assert [str(day) for it in other.assignments.all() for day in it.school_days] == [
        THU,
        "2027-03-25",
    ]
    assert "already have" in teacher.act(MON, "copy", 422, to=other.pk).text


@pytest.mark.parametrize(
    ("fields", "says"),
    [
        ({"until": "2028-03-13"}, "52 weeks at most"),
        ({"until": "2027-03-14"}, "no school day"),
        ({"until": FRI, "holidays_from": MON, "holidays_to": FRI}, "no school day"),
        ({"weekdays": ""}, "at least one day"),
        ({"holidays_from": FRI, "holidays_to": MON}, "ends before it begins"),
        ({"holidays_from": "Easter"}, "Give a date"),
        ({"age": "3"}, "valid choice"),
    ],
)
def test_a_bad_term_is_refused_with_its_reason(teacher, fields, says):
    response = teacher.post(f"{teacher.url}assign/", {"plays": "today"} | fields)
    assert (response.status_code, says in words(soup(response).main)) == (422, True)
    assert not Assignment.objects.exists()


def test_no_pupil_is_set_it_twice_for_one_day(teacher):
    join(teacher), join(teacher, "Ben")
    teacher.assign("today", pupils=[1], until=FRI)
    teacher.assign("today", pupils=[2], until=FRI)
    assert "up to Fri 19 Mar" in teacher.post(f"{teacher.url}assign/", {"plays": "today"}).text
    assert teacher.assign("today", starts=f"{SAT}T09:00").title == "Today"


def test_more_weeks_and_more_pupils_cost_no_query(teacher):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for part in ("", "markbook/", "markbook.xlsx", "report/", "report.xlsx", "pupils/1/"):
                assert teacher.get(teacher.url + part).status_code == 200
            teacher.page("/teach/")
        return len(captured)

    teacher.assign("today", age=7)
    join(teacher).answer_all()
    teacher.wait_until(TUE)
    before = queries()
    teacher.wait_until("2027-04-20")
    for name in "BC":
        join(teacher, name).answer_all()
    assert queries() == before


def test_an_open_report_is_drawn_again_when_the_day_changes(teacher):
    teacher.assign("today", age=7)
    join(teacher)
    poll = teacher.page(f"{teacher.url}report/").select_one("[hx-get]")["hx-get"]
    assert teacher.get(poll).status_code == 204
    teacher.wait_until(TUE)
    assert [it["data-day"] for it in teacher.page(poll).select("[data-day]")][:2] == [
        "missed",
        "to do",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_term_agrees_with_a_tally_kept_by_hand(teacher, seed):
    random, calendar = Random(seed), days_from(date(2027, 3, 15), date(2027, 4, 14))
    holidays = [("2027-03-26", "2027-03-26"), ("2027-04-03", "2027-04-11")]
    teacher.assign("today", age=6, until="2027-04-30", **_as_fields(holidays))
    children, lines = {}, {}
    joining = {1: 0, 2: 0, 3: 0, 4: 2, 5: random.randrange(7, 13), 6: random.randrange(19, 30)}
    keenness = {number: random.choice((0.2, 0.6, 0.9)) for number in joining}
    for place, day in enumerate(calendar):
        teacher.wait_until(
            day, random.choice(("08:30", "23:30") if not place else ("00:30", "23:30"))
        )
        for number in (it for it, when in joining.items() if when == place):
            children[number], lines[number] = join(teacher, f"Child {number}"), Line(day)
        for number, child in children.items():
            for _ in range((random.random() < keenness[number]) * random.choice((1, 1, 2))):
                result = child.press_today(age=6).answer_all(wrong=random.choice((0, 2, 3, 15)))
                lines[number].sessions.setdefault(day, result)
        if place == 10:
            teacher.merge(1, 4)
            lines[1].take_in(lines.pop(4))
            del children[4]
        if place == 16:
            holidays.append((WED, THU))
            teacher.act(MON, "change", **_as_fields(holidays))
        if place in (2, 6, 11, 14, 17, 30):
            _compare(teacher, lines, holidays, day)


def _as_fields(holidays):
    return dict(zip(("holidays_from", "holidays_to"), zip(*holidays, strict=True), strict=True))


def _compare(teacher, lines, holidays, today):
    off = {it for span in holidays for it in days_from(*map(date.fromisoformat, span))}
    by_week = {}
    for day in days_from(date(2027, 3, 15), date(2027, 4, 30)):
        if (
            day.isoweekday() <= 5
            and day not in off
            and day.isocalendar()[1] <= today.isocalendar()[1]
        ):
            by_week.setdefault(day.isocalendar()[1], []).append(day)
    weeks = list(by_week.values())
    filed = {
        int(it["Number"]): it for it in csv_rows(teacher.get(f"{teacher.url}markbook.csv").content)
    }
    cells, troubled = teacher.cells(), set()
    assert filed.keys() == lines.keys()
    for number, line in lines.items():
        row, tallies = filed[number], [line.tally(week, today) for week in weeks]
        for place, (week, tally) in enumerate(zip(weeks, tallies, strict=True), 1):
            heading = f"{place}. Today ({week[0]})"
            got = row[f"{heading}: days done"], row[f"{heading}: school days"], row[heading]
            assert got == _as_text(tally or (None,) * 3)
            scores = [it[2] for each in lines.values() if (it := each.tally(week, today))]
            scores = [it for it in scores if it is not None]
            mean = (2 * sum(scores) + len(scores)) // (2 * len(scores)) if scores else ""
            assert row[f"{heading}: class average"] == str(mean)
        shown = [it.replace("under way", "–not started").removesuffix("s") for it in cells[number]]
        assert shown == list(map(_as_shown, tallies))
        whole = line.tally([day for week in weeks for day in week], today)
        assert tuple(
            row[f"All Today: {it}"] for it in ("days done", "school days", "score")
        ) == _as_text(whole)
        assert (row["Average"], row["Overdue"], row["Finished"]) == ("", "0", "0")
        begun = [week for week, it in zip(weeks, tallies, strict=True) if it and it[1]]
        if lately := line.tally([day for week in begun[-2:] for day in week], today):
            done, days, score = lately
            if (score is not None and score < 50) or (days >= 4 and done < days / 2):
                troubled.add(number)
    assert {number for number, row in filed.items() if row["Needs help"]} == troubled
    listed = teacher.page("/teach/").select(".help-list .name span")
    assert {int(it.text) for it in listed} == troubled


def _as_text(tally):
    return tuple("" if it is None else str(it) for it in tally)


def _as_shown(tally):
    if not (tally and tally[1]):
        return "–not started" if tally else "not set"
    done, days, score = tally
    return f"{'' if score is None else score} {done} of {days} day".strip()


def test_what_a_child_began_before_it_was_set_counts_for_that_day_alone(teacher):
    amy, ben, cal = (join(teacher, name) for name in ("Amy", "Ben", "Cal"))
    cal.press_today(age=7).answer_all()
    teacher.wait_until(TUE)
    right, size = amy.press_today(age=7).answer_all(wrong=2)
    amy.press_today().answer_all()
    ben.press_today(age=7).answer_all(wrong=1, stop_at=3)
    begun = ben.match
    teacher.assign("today")
    teacher.act(TUE, "change", title="Daily")  # it is counted once, however often it is planned
    assert teacher.cells()[2] == ["under way"]
    assert ben.press_today().match == begun
    ben.answer_all()
    scores = Attempt.objects.order_by("pupil__number").values_list("earned", "marked")
    assert list(scores) == [(right, size), (len(ben.setup.rounds) - 1, len(ben.setup.rounds))]
    assert days_done(teacher) == {1: ["1 of 1 day"], 2: ["1 of 1 day"], 3: []}


def test_a_child_who_plays_and_then_joins_need_not_play_again(teacher):
    teacher.assign("today")
    amy = Youngster()
    amy.press_today(age=7).answer_all()
    amy.join(teacher.code, "Amy", who="me")
    assert (amy.player.matches.count(), teacher.cells()) == (1, {1: ["100 1 of 1 day"]})


def test_a_child_who_pressed_the_wrong_age_is_dealt_her_classs_session_again(teacher):
    teacher.assign("today")
    amy = join(teacher).press_today(age=13)
    amy.answer_all(wrong=1, stop_at=1)
    amy.press_today(age=6)
    assert {it.question.family for it in amy.setup.rounds} == {"tables"}
    amy.answer_all()
    assert teacher.cells() == {1: ["100 1 of 1 day"]}


def test_an_excused_week_has_no_days_and_takes_no_marks_from_the_next(teacher):
    amy = join(teacher)
    teacher.assign("today", age=7)
    teacher.wait_until(FRI, "15:00")
    amy.press_today().answer_all(stop_at=2)
    teacher.act(FRI, "excuse", pupil=1)
    teacher.wait_until(NEXT_MON, "09:00")
    right, asked = amy.answer_all()
    reports = (f"{teacher.url}assignments/{teacher.week_of(it).pk}/" for it in (FRI, NEXT_MON))
    first, second = (
        [words(it) for it in teacher.page(url).select("[data-day]")] for url in reports
    )
    assert (first, second[0]) == (["excused"] * 5, f"{right} of {asked}")
