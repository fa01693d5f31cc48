"""Children do things at random in several browsers, and a ledger of their own checks the site.

The ledger knows nothing of the site's rules for who stays on a browser. It knows who was playing
when each match began, and which merges and erasures were asked for.
"""

from random import Random

import pytest
from django.core.management import call_command

from games.classes import seats
from games.classes.models import Mark, Pupil
from games.core.models import Match, Player, Profile
from tests.classes.school import Child, Teacher, hex_set
from tests.hub.accounts import PASSWORD, answer, sign_in
from tests.visitor import soup

STEPS = 90


class World:
    def __init__(self, seed):
        self.random = Random(seed)
        questions = hex_set(range(0x20, 0x28))
        self.classes = [Teacher(questions, name).school_class for name in ("one", "two")]
        self.browsers = [Child() for _ in range(3)]
        self.matches, self.marks = {}, {}  # the player of each
        self.usernames, self.done = [], []

    def active(self, browser):
        return Player.objects.filter(pk=browser.session.get("player")).first()

    def fresh_name(self):
        return f"child{len(self.done)}"

    def merged(self, guest, into):
        for ledger in (self.matches, self.marks):
            ledger.update({key: into for key, owner in ledger.items() if owner == guest})

    # Each step returns something true if it took effect.

    def add(self, browser):
        return browser.post("/who/", {"add": self.fresh_name()}).status_code == 303

    def switch(self, browser):
        held = Profile.objects.filter(browser__sessions=browser.session.session_key or "")
        if chosen := list(held.order_by("pk").values_list("player", flat=True)):
            browser.post("/who/", {"switch": (player := self.random.choice(chosen))})
            assert self.active(browser).pk == player
        return chosen

    def mark_as_family(self, browser):
        browser.mark_as_family(self.random.choice(["yes", "no"]))
        return True

    def hand_on(self, browser):
        return browser.post("/class/not-you/").status_code == 303

    def enter(self, browser, code):
        """Returns the answer that was given to "Is this you?", and whether the browser got in."""
        response, said = browser.post("/join/", {"code": code, "nickname": self.fresh_name()}), None
        if choices := soup(response).select("[name=who]:is([value=me], [value=new])"):
            said = self.random.choice(choices)["value"]
            response = browser.press(soup(response), f"[value={said}]")
        return said, response.status_code == 303 and response.url != "/account/"

    def join(self, browser):
        before = self.active(browser)
        said, is_in = self.enter(browser, self.random.choice(self.classes).code)
        if is_in and before:
            assert (self.active(browser) == before) == (said != "new")
        return is_in

    def use_a_code(self, browser):
        if not (seat := self.any_seat()):
            return False
        before = self.active(browser)
        said, is_in = self.enter(browser, seat.code)
        if is_in:
            assert self.active(browser).pk == seat.player_id
            if said == "me":
                self.merged(before.pk, seat.player_id)
        return is_in

    def any_seat(self):
        return self.random.choice(list(Pupil.objects.order_by("pk")) or [None])

    def replace_a_code(self, browser):
        return (seat := self.any_seat()) and not seats.replace_code(seat)

    def play(self, browser):
        seat = Pupil.objects.filter(player=self.active(browser)).order_by("pk").last()
        if not seat:
            return browser.start("prime-suspects", "tutorial", new="1")
        known = set(self.marks)
        browser.go_to_class(seat.school_class).answer()
        [mark] = Mark.objects.exclude(pk__in=known)
        assert mark.pupil == seat
        self.marks[mark.pk] = seat.player_id
        return True

    def sign_up(self, browser):
        name = self.fresh_name()
        form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        browser.post("/account/sign-up/", form)
        if made := Player.objects.filter(user__username=name).exists():
            self.usernames.append(name)
        return made

    def sign_in(self, browser):
        before = self.active(browser)
        if not self.usernames or (before and before.user):
            return False
        response = sign_in(browser, self.random.choice(self.usernames))
        if choices := soup(response).select("[name=add]"):
            answer(browser, response, said := self.random.choice(choices)["value"])
            if said == "yes":
                self.merged(before.pk, self.active(browser).pk)
        return True

    def sign_out(self, browser):
        before = self.active(browser)
        browser.post("/account/sign-out/")
        return before and before.user

    def merge_rows(self, browser):
        rows = list(self.random.choice(self.classes).pupils.select_related("player"))
        if len(rows) < 2:
            return False
        pair = self.random.sample(rows, 2)
        marks = list(Mark.objects.filter(pupil__in=pair).values_list("pk", flat=True))
        both = [row.player for row in pair]
        kept = seats.merge(*pair).player_id
        self.marks.update(dict.fromkeys(marks, kept))
        if not all(player.user_id for player in both):
            for player in both:
                self.merged(player.pk, kept)
        return True

    def erase(self, browser):
        player = self.active(browser)
        name = player and player.user and player.user.username
        if (
            not player
            or browser.post("/progress/erase/", {"password": PASSWORD}).status_code != 303
        ):
            return False
        self.usernames = [each for each in self.usernames if each != name]
        for ledger in (self.matches, self.marks):
            for key in [key for key, owner in ledger.items() if owner == player.pk]:
                del ledger[key]
        return True

    def step(self):
        often = [self.play] * 4 + [self.join] * 3 + [self.use_a_code, self.switch, self.sign_in] * 2
        seldom = [self.add, self.mark_as_family, self.hand_on, self.replace_a_code, self.sign_up]
        action = self.random.choice([*often, *seldom, self.sign_out, self.merge_rows, self.erase])
        browser = self.random.choice(self.browsers)
        self.done.append(action.__name__ if action(browser) else None)
        # Whatever is unreachable goes at once, so a player who was dropped shows as lost matches.
        call_command("cleanup", verbosity=0)
        self.check(browser)

    def check(self, browser):
        active = self.active(browser)
        stored = dict(Match.objects.values_list("pk", "player"))
        self.matches |= dict.fromkeys(stored.keys() - self.matches.keys(), active and active.pk)
        assert stored == self.matches, self.done
        assert dict(Mark.objects.values_list("pk", "player")) == self.marks, self.done
        assert dict(Mark.objects.values_list("pk", "pupil__player")) == self.marks, self.done
        if self.matches:
            key = self.random.choice(list(self.matches))
            url = Match.objects.get(pk=key).get_absolute_url()
            is_own = active is not None and self.matches[key] == active.pk
            assert (browser.head(url).status_code != 404) == is_own, self.done


@pytest.mark.parametrize("seed", range(4))
def test_nothing_changes_owner_unasked_and_nothing_is_lost_but_by_erasure(starter, seed):
    world = World(seed)
    for _ in range(STEPS):
        world.step()
    assert len(set(world.done)) >= 10, "too few kinds of step took effect to show much"
