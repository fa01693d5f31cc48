"""Boards, the recall checks between them, and drills."""

from math import prod

from msgspec import Struct
from msgspec.structs import replace

from games.core.moves import PAUSE, RESUME, IllegalMove, Move
from games.core.phrases import Phrase
from games.facts.rules import matching
from games.facts.rules.earnings import Direction, Earning, Outcome, Result, results, totals
from games.facts.rules.matching import Matching
from games.prime_factor.rules import answers
from games.prime_factor.rules.dealing import LEARN, PRACTICE, Question, Setup

ANSWER, SHOW, END = "answer", "show", "end"


class Reply(Struct, frozen=True, omit_defaults=True):
    question: Question
    outcome: Outcome
    answer: tuple[int, ...] = ()

    @property
    def mistake(self) -> Phrase | None:
        is_wrong = self.outcome == Outcome.WRONG
        return answers.mistake(self.answer, self.question.fact) if is_wrong else None


class State(Struct, frozen=True, omit_defaults=True):
    matching: Matching = Matching()
    replies: tuple[Reply, ...] = ()
    true_pair: tuple[int, ...] = ()
    """The last answer, if it was true but not the deck's."""
    ended_early: bool = False


def questions(setup: Setup, state: State) -> list[Question]:
    """The drill, or the checks on the board just finished: its misses, then its slowest."""
    played = state.matching.round
    if not (setup.settings and played.is_finished):
        return list(setup.drill)
    times, retries = played.matched, played.retries
    order = sorted(times, key=lambda fact: (fact not in retries, -times[fact]))
    facts = setup.boards[state.matching.index].facts
    return [
        Question(facts[fact], Direction.FACTORS if number % 2 else Direction.PRODUCT)
        for number, fact in enumerate(order[: setup.settings.checks])
    ]


def replies(setup: Setup, state: State) -> tuple[Reply, ...]:
    """Those given so far to `questions`."""
    checks = setup.settings.checks if setup.settings else 0
    return state.replies[state.matching.index * checks :]


def asked(setup: Setup, state: State) -> Question | None:
    waiting = questions(setup, state)[len(replies(setup, state)) :]
    return waiting[0] if waiting else None


def is_complete(setup: Setup, state: State) -> bool:
    return len(state.matching.finished) == len(setup.boards) and not asked(setup, state)


def is_over(setup: Setup, state: State) -> bool:
    return state.ended_early or is_complete(setup, state)


def play(setup: Setup, state: State, move: Move) -> State:
    if move.argument and move.verb not in (ANSWER, matching.TAP):
        raise IllegalMove("unknown-move")
    if move.verb == END:
        return replace(state, ended_early=True)
    if question := asked(setup, state):
        return _reply(state, question, move)
    if move.verb in (ANSWER, SHOW):
        raise IllegalMove("no-question")
    return replace(state, matching=matching.play(setup.boards, state.matching, move))


def _reply(state: State, question: Question, move: Move) -> State:
    if move.verb in (PAUSE, RESUME):
        return state
    if move.verb == SHOW:
        reply = Reply(question, Outcome.SHOWN)
    elif move.verb == ANSWER:
        answer = answers.read(move.argument, question)
        is_right = answers.is_right(answer, question.fact)
        if not is_right and prod(answer) == question.fact.product:
            return replace(state, true_pair=answer)
        reply = Reply(question, Outcome.RIGHT if is_right else Outcome.WRONG, answer)
    else:
        raise IllegalMove("question-waiting")
    return replace(state, replies=(*state.replies, reply), true_pair=())


def earned(setup: Setup, before: State, after: State) -> list[Earning]:
    earnings: list[Earning] = [
        Result(
            reply.question.fact.product,
            reply.outcome,
            reply.question.direction,
            hinted=reply.question.is_new,
            mistake=reply.mistake,
        )
        for reply in after.replies[len(before.replies) :]
    ]
    if setup.mode == PRACTICE:
        return earnings
    if after.matching.round.is_finished and not before.matching.round.is_finished:
        board = setup.boards[after.matching.index]
        if setup.mode == LEARN:
            return [Result(fact.product, Outcome.SEEN, hinted=True) for fact in board.facts]
        earnings += results(board, after.matching.round)
    if setup.settings and is_complete(setup, after):
        earnings.append(totals(after.matching, str(setup.settings)))
    return earnings
