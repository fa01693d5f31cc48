"""Choosing times tables, and what each mode deals for a choice."""

from random import Random

import pytest

from games.core.models import Match
from games.facts.rules import choosing, times_tables
from games.fog_sweep.rules.dealing import deal_tables
from games.prime_factor.rules import drills, lessons
from games.prime_factor.rules.dealing import CHOICES, Settings, deal_classic_tables
from tests.facts.playing import clearing
from tests.facts.tables import EVERY_CHOICE, PAIRS, TABLES
from tests.prime_factor.test_drills import MONDAY, RETRY, RIGHT, after
from tests.visitor import soup, words

TODAY = MONDAY.date()
NEW = choosing.needs({}, TODAY)
STARTS = [
    ("fog-sweep", "classic"),
    *(("prime-factor", it) for it in ("classic", "learn", "practice")),
]


def assert_sound(facts, tables, size=None):
    """With a `size`, it is a board that may be topped up, but only as far as it must be."""
    assert all(fact.in_tables and fact.a in TABLES and fact.b in TABLES for fact in facts)
    assert len({fact.product for fact in facts}) == len(facts) == (size or len(facts)) > 1
    products = {a * b for a, b in PAIRS if a in tables or b in tables}
    others = [fact for fact in facts if not {fact.a, fact.b} & set(tables)]
    assert len(others) == max(0, (size or 0) - len(products))


def assert_every_mode_deals(tables, random):
    sweep = deal_tables(tables, NEW, random)
    assert len(sweep.boards) == 2
    for board in sweep.boards:
        assert_sound(board.facts, tables, 16)
    for pairs in CHOICES["pairs"]:
        settings = Settings(pairs, random.choice(CHOICES["facts"]))
        run = deal_classic_tables(tables, NEW, settings, random)
        assert len(run.boards) * pairs == settings.facts
        for board in run.boards:
            assert_sound(board.facts, tables, pairs)
    for slug, facts in lessons.of_tables(tables, NEW).items():
        for board in lessons.deal_lesson(slug, facts, random, tables).boards:
            assert_sound(board.facts, tables)
    deck = times_tables.facts(tables)
    drill = drills.deal_drill(drills.agenda(deck, {}, TODAY).drill, {}, tables, random)
    set_work = drills.deal_set_work(deck, NEW, 10, tables, random)
    for setup, size in ((drill, 8), (set_work, 10)):
        assert_sound([question.fact for question in setup.drill], tables, size)


def test_every_mode_deals_for_one_or_two_tables_and_for_all():
    for tables in (it for it in EVERY_CHOICE if len(it) in (1, 2, 11)):
        assert_every_mode_deals(tables, Random(str(tables)))


@pytest.mark.slow
def test_every_mode_deals_for_all_2047_choices():
    assert len(EVERY_CHOICE) == 2047
    for tables in EVERY_CHOICE:
        assert_every_mode_deals(tables, Random(str(tables)))


def test_weak_facts_are_dealt_first_and_then_due_ones():
    memories = {"7x8": after((0, RETRY)), "6x9": after((0, RETRY)), "4x11": after((-30, RIGHT))}
    need = choosing.needs(memories, TODAY)
    for seed in range(10):
        run = deal_classic_tables(times_tables.ALL, need, Settings(), Random(seed))
        assert [fact.key for fact in run.boards[0].facts][2] == "4x11"
        sweep = deal_tables(times_tables.ALL, need, Random(seed))
        assert memories.keys() <= {fact.key for fact in sweep.boards[0].facts}


def test_a_sweeps_second_round_repeats_only_when_it_must():
    boards = deal_tables((6, 7), NEW, Random(1)).boards
    assert len({fact.key for board in boards for fact in board.facts}) == 21


@pytest.mark.parametrize("text", ["6,7", "7 6", " 6, 7, 7,", "6s and 7s", "6-7", "６＆７", "x6 x7"])
def test_a_choice_is_read_as_people_write_it(text):
    assert times_tables.read(text) == (6, 7)


@pytest.mark.parametrize(("game", "mode"), STARTS)
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ,", "Pick at least one"),
        ("six", "could not be read"),
        ("6,13", "no 13 times table"),
        ("9" * 5000, "could not be read"),
    ],
    ids=["empty", "words", "too high", "long"],
)
def test_a_bad_choice_is_named_beside_the_boxes(visitor, game, mode, text, message):
    response = visitor.post(f"/{game}/", {"mode": mode, "tables": text})
    assert response.status_code == 422
    assert message in words(soup(response).select_one(".pick-tables + [role=alert]"))
    assert not Match.objects.exists()


@pytest.mark.parametrize(("game", "mode"), STARTS)
def test_the_choice_is_remembered_in_both_games_and_the_64_stay_the_default(visitor, game, mode):
    on_tables = visitor.start(game, mode, tables=["", "7", "6"])
    assert visitor.setup.tables == (6, 7)
    assert visitor.start(game, mode, tables="6,7") == on_tables
    assert visitor.start(game, mode, tables="2", once="1") != on_tables
    visitor.start(game, mode)
    assert visitor.setup.tables == ()
    for url in ("/fog-sweep/", "/prime-factor/", "/prime-factor/tables/"):
        assert [it["value"] for it in visitor.page(url).select(".pick-tables [checked]")] == [
            "6",
            "7",
        ]
    for door in ("fog-sweep", "prime-factor"):
        visitor.url = visitor.press(visitor.page("/"), f".door.{door} .primary").url
        assert visitor.setup.tables == (6, 7)


def test_each_choice_has_its_own_bests_and_play_again_keeps_to_it(visitor):
    visitor.start("fog-sweep", tables="all")
    first, second = visitor.setup.boards
    page = visitor.play(*clearing(first), "next", *clearing(second))
    assert page.select_one("[data-score]")["data-score"] == "32/32"
    assert "A perfect sweep" in words(page)
    assert "Finish a sweep to set your first" in words(visitor.page("/fog-sweep/"))
    assert "32 of 32" in words(visitor.page("/").select_one(".door.fog-sweep"))
    assert "All the times tables" in words(visitor.page("/progress/").select_one(".fog-progress"))
    fields = {it["name"]: it["value"] for it in visitor.page().select("#new-game input")}
    visitor.url = visitor.post("/fog-sweep/", fields).url
    assert visitor.setup.tables == tuple(TABLES)
