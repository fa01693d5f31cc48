"""An audit's claims are what they are said to be, and only arithmetic tells which are false."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product
from random import Random

import pytest
from django.template.loader import render_to_string
from msgspec.structs import replace

from content.models.bots import EVENTS, LINE_LENGTH, Portrait
from content.questions import showing
from content.questions.mistake_names import mistake
from content.questions.topics import TOPICS
from games.core.moves import Move
from games.last_bit_standing.audit.talk import TALK
from games.last_bit_standing.rules.audit import dealing, play
from games.last_bit_standing.rules.audit.state import State
from games.last_bit_standing.rules.audit.table import table
from games.quiz import sources
from tests.content.oracle import worth
from tests.last_bit_standing.audits import starter_audit
from tests.last_bit_standing.tables import BOTS

SIZES = [100, pytest.param(2000, marks=pytest.mark.slow)]
SOURCES = [{"tables": "all"}, {"tables": "2"}, *({"topic": slug} for slug in TOPICS)]


@cache
def dealt(count):
    return [starter_audit(seed) for seed in range(count)]


def audit_of(options, seed):
    random = Random(seed)
    return dealing.deal(sources.read(options).follow(dealing.PLAN, random, ()), BOTS, random)


def holds(claim):
    asked = claim.question
    return worth(asked.given, asked.given_as) == worth(claim.card.face, asked.answer_as)


@pytest.mark.parametrize("count", SIZES)
def test_every_claim_is_scored_as_true_or_false_as_the_oracle_says(count):
    false_in_a_round = Counter()
    for setup in dealt(count):
        state = State()
        for number in range(1, 6):
            false = [
                bot.slug for bot, it in zip(BOTS, setup.round(number), strict=True) if not holds(it)
            ]
            false_in_a_round[len(false)] += 1
            for move in (Move("call", ",".join(false)), Move("next")):
                state = play.play(setup, state, move)
        assert (state.phase, table(setup, state).score) == ("over", 25)
        for claim in setup.claims:
            assert holds(claim) or mistake(claim.card.mistake).advice, "each mistake has a name"
        levels = [{it.question.difficulty for it in setup.round(number)} for number in (1, 3, 5)]
        assert levels == [{"easy"}, {"medium"}, {"hard"}]
    assert set(false_in_a_round) == {0, 1, 2, 3, 4}


def test_a_daily_repeats_no_conversion_and_asks_for_no_punctuation_marks_code():
    for setup in dealt(100):
        asked = [claim.question for claim in setup.claims]
        assert len({(it.given, it.given_as, it.answer_as) for it in asked}) == 25
        codes = [
            worth(it.given, it.given_as) for it in asked if "ascii" in (it.given_as, it.answer_as)
        ]
        assert all(chr(code).isalnum() for code in codes)


def test_each_bot_errs_in_its_own_way():
    made = defaultdict(list)
    for setup in dealt(100):
        for place, claim in enumerate(setup.claims):
            made[BOTS[place % 5].slug] += filter(None, [claim.card.mistake])
    near = {slug: codes.count("off-by-one") / len(codes) for slug, codes in made.items()}
    assert (max(near, key=near.get), min(near, key=near.get)) == ("bitwise", "nullptr")


def looks(place, claim):
    """What can be seen of a claim without working it out."""
    asked, face = claim.question, claim.card.face
    given = asked.given or str(showing.worded(asked.prompt))
    forms = asked.given_as, asked.answer_as
    return {
        "nothing": 0,
        "bot": place % 5,
        "position": place,
        "codes": forms,
        "width": (forms, len(face)),
        "both widths": (forms, len(face), len(asked.given)),
        "parity": (asked.answer_as, ord(face[-1]) % 2),
        "both parities": ord(face[-1]) % 2 == ord(given[-1]) % 2,
        "first character": (asked.answer_as, face[0]),
        "last character": (asked.answer_as, face[-1]),
        "repeats the given": face in given,
        "starts as the given": (face[:1] == given[:1], face[:2] == given[:2]),
        "different characters": len(set(face)),
        "case": (face.isupper(), face.islower()),
    }


def blind_scores(setups):
    """Learns from half the audits the best rule for each look, and scores it on the other half."""
    seen = [
        (looks(place, claim), claim.is_true)
        for it in setups
        for place, claim in enumerate(it.claims)
    ]
    learned, tried = seen[: len(seen) // 2], seen[len(seen) // 2 :]
    lean, scores = Counter(), Counter()
    for shown, is_true in learned:
        for look in shown.items():
            lean[look] += 1 if is_true else -1
    for shown, is_true in tried:
        for look in shown.items():
            scores[look[0]] += (lean[look] >= 0) == is_true
    return {name: round(25 * right / len(tried), 1) for name, right in scores.items()}


@pytest.mark.parametrize("count", SIZES)
def test_no_rule_that_ignores_the_arithmetic_averages_over_17(count):
    scores = blind_scores(dealt(count))
    for seat, bot in enumerate(BOTS):
        claims = (each for setup in dealt(count) for each in enumerate(setup.claims))
        right = sum((place % 5 == seat) != holds(claim) for place, claim in claims)
        scores[f"always {bot.name}"] = round(right / count, 1)
    print(scores)
    assert max(scores.values()) <= 17


@pytest.mark.slow
@pytest.mark.parametrize("options", SOURCES, ids=lambda options: "-".join(*options.items()))
def test_nor_does_one_on_a_topic_or_the_times_tables(options):
    scores = blind_scores([audit_of(options, seed) for seed in range(60)])
    print(options, max(scores.values()), max(scores, key=scores.get))
    assert max(scores.values()) <= 17


@pytest.mark.parametrize("options", [{}, *SOURCES], ids=str)
def test_an_open_round_is_drawn_the_same_whichever_of_its_claims_are_true(options):
    def drawn(setup, state):
        context = {"table": table(setup, state), "is_muted": False}
        return render_to_string("last_bit_standing/audit/table.html", context)

    def turned(claim):
        """The same words and card, with the other truth, and another working."""
        answer = "other" if claim.is_true else claim.card.face
        hidden = {"answer": answer, "also": (), "hints": ("", "", ""), "wrong": (), "steps": ()}
        card = replace(claim.card, mistake="" if claim.card.mistake else "off-by-one", means="")
        return replace(claim, question=replace(claim.question, **hidden), card=card)

    setup, state = audit_of(options, 1) if options else starter_audit(1), State()
    for settled in range(0, 25, 5):
        claims = (*setup.claims[:settled], *map(turned, setup.claims[settled:]))
        assert claims[settled].is_true != setup.claims[settled].is_true
        assert drawn(replace(setup, claims=claims), state) == drawn(setup, state)
        state = play.play(setup, state, Move("call"))
        false = sum(not claim.is_true for claim in setup.round(state.round))
        assert drawn(setup, state).count("data-mistake=") == false or "tables" in options
        state = play.play(setup, state, Move("next"))


def test_no_conversion_comes_up_on_two_days_in_five():
    asked = Counter(
        frozenset({(it.given, it.given_as), (it.answer, it.answer_as)})
        for setup in dealt(100)
        for it in (claim.question for claim in setup.claims)
    )
    assert max(asked.values()) < 40


def test_the_daily_shows_a_rounds_claims_together():
    rounds = product(dealt(100), range(1, 6))
    assert not any(table(setup, State(round=number)).is_in_turn for setup, number in rounds)


def said_by(bots):
    """Lists every line that these bots say in audits, each with its bot's name."""
    setup, said = replace(starter_audit(1), bots=tuple(bots)), set()
    for banter, calls, number in product(range(5), ((), (0, 1, 2, 3, 4)), range(1, 6)):
        settled = State("reveal", number, (calls,) * number)
        for state in (State("accuse", number, settled.calls[1:]), settled):
            for bot in table(replace(setup, banter=banter), state).claimants:
                said |= {(bot.name, bot.talk.says), (bot.name, bot.talk.says_if_marked)}
    return {(name, line) for name, line in said if line}


def test_no_table_talk_reaches_an_audit_in_any_language_and_a_silent_bot_stays_silent():
    spanish = dict.fromkeys(EVENTS, ("Mi carta es la mejor.",))
    said = said_by([replace(BOTS[0], talk={}), *(replace(it, talk=spanish) for it in BOTS[1:])])
    assert {name for name, _ in said} == {bot.name for bot in BOTS[1:]}
    assert not [line for _, line in said if "carta" in line]


@pytest.mark.parametrize("portrait", Portrait.values)
def test_each_portrait_has_lines_that_fit_a_bubble_for_every_event(portrait):
    for event in ("play", "marked", "caught", "cleared", "escaped", "right"):
        lines = TALK[f"{portrait}-{event}"].splitlines()
        assert len(lines) >= 3
        assert max(map(len, lines)) <= LINE_LENGTH


def test_a_bot_may_open_an_audit_with_any_of_its_lines():
    setup = starter_audit(1)
    openings = [table(replace(setup, banter=it), State()).claimants[1] for it in range(60)]
    said = {bot.talk.says for bot in openings if bot.has_the_floor}
    assert said == set(TALK["hexagon-play"].splitlines())
