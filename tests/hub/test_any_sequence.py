"""Children and teachers do things at random in several browsers, and a ledger checks the site.

The ledger knows nothing of the site's rules for who stays on a browser, or of its players' ids. It
knows which person was playing when each match and mark was made, and what teachers have merged.
"""

from dataclasses import dataclass, field
from random import Random

import pytest
from django.core.management import call_command
from django.db.models import F

from games.classes.models import Mark, Pupil
from games.core.models import Match, Player, Profile
from tests.classes.school import current_card, hex_set
from tests.desk.staff import DeskTeacher, Learner
from tests.hub.accounts import PASSWORD, answer, sign_in
from tests.sampling import sampled
from tests.visitor import soup

STEPS = 110


@dataclass(eq=False)
class Person:
    """Someone with play of their own, and perhaps a school record and an account."""

    own: set = field(default_factory=set)
    work: set = field(default_factory=set)
    marks: set = field(default_factory=set)
    rows: set = field(default_factory=set)
    codes: set = field(default_factory=set)
    username: str = ""

    def take_record(self, other):
        for name in ("work", "marks", "rows", "codes"):
            getattr(self, name).update(getattr(other, name))
            setattr(other, name, set())
        return self


class World:
    def __init__(self, seed):
        self.random = Random(seed)
        questions = hex_set(range(0x20, 0x60))
        self.owner, self.colleague = DeskTeacher("owner"), DeskTeacher("colleague")
        self.classes = [self.owner.make_class(name).school_class for name in ("one", "two")]
        for each in self.classes:
            self.at_the_desk(each, "teachers/", self.owner, username="colleague")
            self.at_the_desk(each, "assign/", plays=f"set:{questions.pk}")
        self.owner.url = f"/teach/classes/{self.classes[0].pk}/"
        self.tablet = self.owner.pair(Learner())
        self.browsers = [Learner(), Learner(), self.tablet]
        self.people, self.dead_codes, self.done = {}, [], []

    def at_the_desk(self, school_class, path, teacher=None, **form):
        teacher = teacher or self.random.choice([self.owner, self.colleague])
        assert teacher.post(f"/teach/classes/{school_class.pk}/{path}", form).status_code == 303

    def active(self, browser):
        """The ledger files each person under the id by which the site last knew them."""
        player = Player.objects.filter(pk=browser.session.player_id).first()
        return player and self.people.setdefault(player.pk, Person())

    def file_anew(self, person, row):
        self.people = {key: it for key, it in self.people.items() if it is not person}
        self.people[Pupil.objects.get(pk=row).player_id] = person

    def fresh_name(self):
        return f"child{len(self.done)}"

    def any_row(self):
        row = self.random.choice(list(Pupil.objects.order_by("pk")) or [None])
        return row, row and next(it for it in self.people.values() if row.pk in it.rows)

    # What a child can press. Each step returns something true if it took effect.

    def add(self, browser):
        return browser.post("/who/", {"add": self.fresh_name()}).status_code == 303

    def switch(self, browser):
        held = Profile.objects.filter(browser__sessions=browser.session.session_key or "")
        if chosen := list(held.order_by("pk").values_list("player", flat=True)):
            browser.post("/who/", {"switch": self.random.choice(chosen)})
        return chosen

    def mark_as_family(self, browser):
        browser.mark_as_family(self.random.choice(["yes", "no"]))
        return True

    def hand_on(self, browser):
        return browser.post(self.random.choice(["/class/not-you/", "/tablet/finished/"]))

    def join(self, browser):
        school_class = self.random.choice(self.classes)
        self.at_the_desk(school_class, "", action="open")
        response = browser.post(
            "/join/", {"code": school_class.code, "nickname": self.fresh_name()}
        )
        if choices := soup(response).select("[name=who]"):
            said = self.random.choice(choices)["value"]
            response = browser.press(soup(response), f"[value='{said}']")
        if is_in := response.status_code == 303:
            row = school_class.pupils.get(player=browser.player)
            self.active(browser).rows.add(row.pk)
            self.active(browser).codes.add(current_card(row).code)
        return is_in

    def use_a_card(self, browser):
        row, person = self.any_row()
        if not row:
            return False
        form = {"code": self.random.choice(sorted(person.codes)), "who": "me"}
        response = browser.post("/join/", form)
        if soup(response).select("#password"):
            assert person.username
            response = browser.post("/join/", form | {"password": PASSWORD})
        assert response.status_code == 200 or self.active(browser) is person  # or it is full
        return True

    def use_a_dead_card(self, browser):
        if self.dead_codes:
            before, code = self.active(browser), self.random.choice(self.dead_codes)
            assert browser.post("/join/", {"code": code}).status_code in (404, 429)
            assert self.active(browser) is before
        return self.dead_codes

    def tap_pictures(self, browser):
        row, person = self.any_row()
        if not row:
            return False
        before, pictures = self.active(browser), current_card(row).pictures.split()
        if not (is_right := self.random.random() < 0.7):
            pictures.reverse()
        browser.get("/tablet/")
        for tap, picture in zip(("first", "second"), pictures, strict=True):
            browser.post(f"/tablet/{row.number}/", {tap: picture})
        opens = browser is self.tablet and is_right and row.school_class == self.classes[0]
        if opens and not person.username:
            assert self.active(browser) is person
        elif browser is not self.tablet or row.school_class == self.classes[0]:
            assert self.active(browser) is before
        return opens

    def play(self, browser):
        work = soup(browser.get("/class/")).select("[name=assignment]")
        if not work or self.random.random() < 0.3:
            return browser.start("prime-suspects", "tutorial", new="1")
        browser.url = browser.post("/class/", {"assignment": self.random.choice(work)["value"]}).url
        return browser.work(True)

    def sign_up(self, browser):
        name = self.fresh_name()
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        browser.post("/account/sign-up/", form)
        if made := Player.objects.filter(user__username=name).exists():
            self.active(browser).username = name
        return made

    def sign_in(self, browser):
        before, holders = self.active(browser), [it for it in self.people.values() if it.username]
        if not holders or (before and before.username):
            return False
        holder = self.random.choice(holders)
        response = sign_in(browser, holder.username)
        if choices := soup(response).select("[name=add]"):
            assert not before.rows, "a pupil was offered to an account"
            answer(browser, response, said := self.random.choice(choices)["value"])
            if said == "yes":
                holder.own |= before.own
                before.own = set()
        return True

    def sign_out(self, browser):
        before = self.active(browser)
        browser.post("/account/sign-out/")
        return before and before.username

    def erase(self, browser):
        person = self.active(browser)
        if person and browser.post("/progress/erase/", {"password": PASSWORD}).status_code == 303:
            return self.erased(person)
        return False

    def erased(self, person):
        person.own, person.username = set(), ""
        if person.rows:
            self.file_anew(person, min(person.rows))
        return True

    # What only a teacher can.

    def erase_for_a_pupil(self, browser):
        row, person = self.any_row()
        if not row or person.username:
            return False
        self.at_the_desk(row.school_class, f"pupils/{row.number}/", action="erase")
        return self.erased(person)

    def copy_pupils(self, browser):
        source, target = self.random.sample(self.classes, 2)
        if source.pupils.exists():
            self.at_the_desk(target, "", self.owner, action="copy", source=source.pk)
            for row in target.pupils.all():
                self.people[row.player_id].rows.add(row.pk)
        return source.pupils.exists()

    def new_card(self, browser):
        row, person = self.any_row()
        if not row:
            return False
        self.at_the_desk(row.school_class, f"pupils/{row.number}/", action="new-card")
        assert all(self.active(each) is not person for each in self.browsers)
        if person.username:
            self.file_anew(person := Person().take_record(person), row.pk)
        self.dead_codes += sorted(person.codes)
        person.codes = {current_card(Pupil.objects.get(pk=row.pk)).code}
        return True

    def merge_rows(self, browser):
        rows = list(self.random.choice(self.classes).pupils.all())
        if len(rows) < 2:
            return False
        one, other = sorted(self.random.sample(rows, 2), key=lambda row: row.number)
        kept, gone = self.people[one.player_id], self.people[other.player_id]
        form = {"action": "merge", "other": other.number, "confirm": "1"}
        self.at_the_desk(one.school_class, f"pupils/{one.number}/", **form)
        kept.take_record(gone)
        if not (kept.username and gone.username):
            kept.own, kept.username = kept.own | gone.own, kept.username or gone.username
            gone.own, gone.username = set(), ""
        kept.rows &= set(Pupil.objects.values_list("pk", flat=True))
        self.file_anew(kept, one.pk)
        return True

    def step(self):
        often = [self.play] * 5 + [self.join, self.use_a_card, self.tap_pictures] * 3
        some = [self.switch, self.sign_in, self.sign_up, self.erase] * 2
        seldom = [self.add, self.mark_as_family, self.hand_on, self.sign_out, self.use_a_dead_card]
        teachers = [self.new_card, self.merge_rows, self.erase_for_a_pupil, self.copy_pupils]
        action = self.random.choice([*often, *some, *seldom, *teachers])
        browser = self.random.choice(self.browsers)
        self.done.append(action.__name__ if action(browser) else None)
        # Whatever is unreachable goes at once, so a player who was dropped shows as lost matches.
        call_command("cleanup", verbosity=0)
        self.check(browser)

    def check(self, browser):
        active = self.active(browser)
        for name, stored in (
            ("own", Match.objects.filter(attempts=None)),
            ("work", Match.objects.exclude(attempts=None)),
            ("marks", Mark.objects.all()),
            ("rows", Pupil.objects.all()),
        ):
            owners = dict(stored.values_list("pk", "player"))
            known = {pk: key for key, it in self.people.items() for pk in getattr(it, name)}
            for pk in owners.keys() - known.keys():
                getattr(active, name).add(pk)
                known[pk] = browser.player.pk
            assert owners == known, (name, self.done)
        assert not Mark.objects.exclude(pupil__player=F("player")).exists()
        if matches := list(Match.objects.order_by("started", "pk")):
            match = self.random.choice(matches)
            is_own = active is not None and match.pk in active.own | active.work
            assert (browser.head(match.get_absolute_url()).status_code != 404) == is_own, self.done


@pytest.mark.parametrize("seed", sampled(range(8), every=8))
def test_no_press_joins_two_children_shows_anothers_work_or_removes_a_mark(starter, seed):
    world = World(seed)
    for _ in range(STEPS):
        world.step()
    assert len(set(world.done)) >= 13, "too few kinds of step took effect to show much"
