"""Whatever is typed or posted, the answer is never a 500 (which the test client would raise)."""

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.game import GAMES
from tests.hub.accounts import sign_up
from tests.playthrough import play_on
from tests.sampling import sampled
from tests.visitor import Visitor

AWKWARD = ["", " ", "\x00", "²", "٣", "-1", "1e9", "9" * 300, "9" * 5000, "a,b", "@", "%s", "<b>"]
text = st.sampled_from(AWKWARD) | st.text(max_size=20) | st.integers().map(str)
VERBS = [
    *("keep", "surprise", "kit", "probe", "alibi", "accuse", "give-up"),
    *("pencil", "hard-boiled", "soft-boiled", "undo", "serve"),
    *("tap", "pause", "resume", "next", "answer", "show", "end", "ask", "pass"),
    *("play", "call", "hint", "help"),
]
moves = text | st.builds(
    "{}{}{}".format,
    st.sampled_from(VERBS),
    st.just("")
    | (text | st.sampled_from(["e3", "r16", "e-1", "3", "7", "even", "even,128"])).map(
        ":{}".format
    ),
    st.just("") | text.map("@{}".format),
)
MOVE_FIELDS = ["card", "bot", "answer", "room"]
START_FIELDS = ["new", "set", "name", "family", "difficulty", "lesson", "pairs", "facts", "checks"]
START_FIELDS += ["hard", "day", "challenge"]
START_FIELDS += ["tables", "seconds", "again", "topic", "age"]


def forms(names):
    return st.fixed_dictionaries({}, optional=dict.fromkeys(names, text))


@pytest.mark.parametrize(
    ("game", "mode", "before"),
    sampled(
        [
            ("prime-suspects", "endless", "surprise"),
            ("prime-suspects", "daily", "probe"),
            ("prime-suspects", "liar", "probe"),
            ("prime-suspects", "warrant-daily", "probe"),
            ("prime-suspects", "warrant-tutorial", "probe"),
            ("fog-sweep", "daily", "tap:r"),
            ("fog-sweep", "classic", "tap:r"),
            ("fog-sweep", "classic", "next"),
            ("prime-factor", "classic", "tap:r"),
            ("prime-factor", "classic", "answer"),
            ("prime-factor", "learn", "tap:r"),
            ("prime-factor", "practice", ""),
            ("prime-factor", "check", ""),
            ("today", "today", "answer"),
            ("today", "today", "next"),
            ("last-bit-standing", "table", "play"),
            ("last-bit-standing", "table", "call"),
            ("last-bit-standing", "table", "next"),
            ("last-bit-standing", "practice", "play"),
            ("last-bit-standing", "audit-daily", "call"),
            ("last-bit-standing", "audit", "next"),
        ],
        every=5,
    ),
)
def test_any_move_in_any_phase(visitor, game, mode, before):
    visitor.start(game, mode)
    play_on(visitor, stop=lambda move: move.startswith(before))
    seq = visitor.match.seq

    @given(st.lists(moves, min_size=1, max_size=2), forms(MOVE_FIELDS))
    @settings(max_examples=100)
    def post(moves, fields):
        with transaction.atomic():
            status = visitor.send(*moves, seq=seq, **fields).status_code
            assert status == 200 or (status, visitor.match.seq) == (422, seq)
            transaction.set_rollback(True)

    post()


@pytest.mark.parametrize("game", sampled(GAMES.values(), every=3), ids=GAMES)
def test_any_start(visitor, game):
    @given(st.sampled_from(game.modes) | text, forms(START_FIELDS), st.sampled_from(START_FIELDS))
    def post(mode, fields, one):
        # One field at a time too, so that an early refusal does not shield the rest.
        for form in (fields, {one: fields.get(one, "")}):
            assert visitor.post(game.url, form | {"mode": mode}).status_code < 500

    post()


def test_every_form_that_the_public_pages_show(visitor):
    member = Visitor()
    sign_up(member)
    visitor.start("prime-suspects", "tutorial")
    pages = ["/account/", "/progress/erase/", "/admin/login/", "/last-bit-standing/leaderboard/"]
    found = [
        (browser, form.get("action") or url, [f["name"] for f in form.select("input[name]")])
        for browser in (member, visitor)
        for url in pages
        for form in browser.page(url).select("form[method=post]")
    ]
    found.append((visitor, "/account/add-progress/", ["ticket", "add"]))
    assert len(found) > 8

    @given(st.data())
    @settings(max_examples=150)
    def post(data):
        browser, url, names = data.draw(st.sampled_from(found))
        form = data.draw(st.fixed_dictionaries(dict.fromkeys(names, text)))
        cookies = browser.cookies.output(header="", attrs=[])
        with transaction.atomic():
            assert browser.post(url, form).status_code < 500
            transaction.set_rollback(True)
        browser.cookies.load(cookies)

    post()


@pytest.mark.parametrize(
    "name", ["sessionid", "csrftoken", "messages", "sound", "lbs_device", "tz"]
)
def test_any_cookie(visitor, name):
    @given(text)
    @settings(max_examples=15)
    def get(value):
        visitor.cookies[name] = value.encode().decode("latin-1")  # as WSGI hands headers over
        for url in ("/", "/last-bit-standing/leaderboard/"):
            assert visitor.get(url).status_code == 200

    get()
