"""Shows an audit. Until a round is settled, nothing here depends on which claims are true."""

from collections.abc import Sequence
from datetime import date
from math import ceil

from msgspec.structs import replace

from content.phrases import Phrase, Text, phrase
from content.questions.card_order import letter
from content.questions.markup import Formatted
from content.questions.question import CONVERSION
from content.wording import say
from games.core.shown import Shown
from games.last_bit_standing.rules.audit.play import Judgement, judgements
from games.last_bit_standing.rules.audit.state import CLAIMS, Claim, Setup, State
from games.last_bit_standing.rules.bots import SEATS
from games.last_bit_standing.rules.seats import MOODS, Talk, line_for
from games.last_bit_standing.rules.setup import Bot
from games.last_bit_standing.rules.state import ACCUSE, OVER
from games.quiz.rules import lessons
from games.quiz.rules.faces import Face, face_of, shown
from games.quiz.rules.lessons import Diagnosis, Lesson, Prompt

BEYOND_GUESSING = 18
RANKS = ((CLAIMS, "flawless"), (22, "sharp"), (BEYOND_GUESSING, "fair"), (0, "fooled"))
"""Gives the least score for each verdict."""
BRIEF_PROMPT, BRIEF_ANSWER, BRIEF_EQUATION = 36, 12, 18
"""Five claims of up to this many characters fit the smallest screen together."""
LINE = 48
"""About this many characters fit across the smallest screen, in the smallest type."""
DENSITIES = ((17, "packed"), (8, "dense"), (0, "roomy"))
"""Gives the least number of lines for each way of setting a claim that is shown alone."""


class Finding(Shown, frozen=True):
    """Says how a claim was judged, and explains it."""

    name: str
    face: Face
    event: str
    stamp: Phrase
    is_right: bool
    lesson: Lesson
    diagnosis: Diagnosis | None
    """Only a false claim has one."""


class Claimant(Shown, frozen=True):
    """Shows a bot with its claim."""

    slug: str
    key: int
    name: str
    portrait: str
    mood: str
    talk: Talk
    has_the_floor: bool
    """Its talk is the one line that a phone shows."""
    prompt: Prompt
    """The answer that it wants is the one that the bot claims."""
    is_bare: bool
    """The equation says it all, so the prompt's words are left out."""
    choices: tuple[Face, ...]
    finding: Finding | None

    @property
    def is_brief(self) -> bool:
        """Says whether it needs no more than a fifth of the smallest screen."""
        it = self.prompt
        if self.is_bare and it.given:
            return len(it.given.text + it.wanted.text) <= BRIEF_EQUATION
        has_more = it.is_equation or it.figure or it.operands or self.choices
        is_short = len(it.text) <= BRIEF_PROMPT and len(it.wanted.text) <= BRIEF_ANSWER
        has_fraction = it.is_maths and "/" in it.text + it.wanted.text  # it is drawn on two lines
        has_fraction |= any(isinstance(text, Formatted) for text in (it.text, it.wanted.text))
        return is_short and not (has_more or has_fraction or it.is_listing or it.wanted.is_listing)

    @property
    def lines(self) -> int:
        """Estimates how many lines its words take on the smallest screen."""
        texts = (self.prompt.text, *(face.text for face in self.choices or [self.prompt.wanted]))
        return sum(ceil(len(line) / LINE) or 1 for text in texts for line in text.split("\n"))

    @property
    def letter(self) -> str:
        """Gives the letter of the card that it claims, if that is listed and too long to repeat."""
        claimed = self.prompt.wanted
        is_long = len(claimed.text) > LINE // 2 or claimed.is_listing
        return next((it.letter for it in self.choices if is_long and it.text == claimed.text), "")


class Finale(Shown, frozen=True):
    headline: Phrase
    is_won: bool
    """The score is better than guessing would give."""
    ms: int
    portraits: tuple[str, ...]
    grid: tuple[tuple[bool, ...], ...]
    """Says, for each round and seat, whether the claim was judged rightly."""
    caught: int
    false: int
    false_calls: int
    misses: Sequence[Finding]


class Table(Shown, frozen=True, kw_only=True):
    phase: str
    title: Text
    options: dict[str, str]
    day: date | None
    round: int
    score: int
    judged: int
    cue: str = "deal"
    claimants: Sequence[Claimant] = ()
    says: Phrase | None = None
    """This is what to do, or how the round went."""
    finale: Finale | None = None

    @property
    def is_last(self) -> bool:
        return self.judged == CLAIMS

    @property
    def is_bare(self) -> bool:
        return all(each.is_bare for each in self.claimants)

    @property
    def is_in_turn(self) -> bool:
        """Says whether the claims are shown one at a time, since five would not fit together."""
        return self.phase == ACCUSE and not all(each.is_brief for each in self.claimants)

    @property
    def density(self) -> str:
        lines = max(each.lines for each in self.claimants)
        return next(name for least, name in DENSITIES if lines >= least)

    @property
    def fits_in_columns(self) -> bool:
        """Says whether a wide screen can set the claims side by side."""
        return not self.is_in_turn and (self.is_bare or self.phase == ACCUSE)


def table(setup: Setup, state: State) -> Table:
    judged = judgements(setup, state)
    seen = Table(
        phase=state.phase,
        title=setup.title,
        options=setup.options,
        day=setup.sitting.day if setup.sitting else None,
        round=state.round,
        score=sum(each.is_right for each in judged),
        judged=len(judged),
    )
    if state.phase == OVER:
        finale = _finale(setup, state, judged, seen.score)
        return replace(seen, cue="win" if finale.is_won else "loss", finale=finale)
    if state.phase == ACCUSE:
        claimants = _claimants(setup, state, [None] * SEATS)
        return replace(seen, claimants=claimants, says=phrase("audit/mark-the-false"))
    latest = judged[-SEATS:]
    right = sum(each.is_right for each in latest)
    return replace(
        seen,
        claimants=_claimants(setup, state, latest),
        says=_summary(latest),
        cue="life-regained" if right == SEATS else "right" if right == SEATS - 1 else "life-lost",
    )


def _claimants(setup: Setup, state: State, judged: Sequence[Judgement | None]) -> list[Claimant]:
    turn, events = setup.banter + state.round, [it.event if it else "play" for it in judged]
    speakers = sorted(
        range(SEATS), key=lambda seat: (list(MOODS).index(events[seat]), (2 * turn + 3 * seat) % 5)
    )
    line = setup.banter // SEATS + state.round  # not `turn`, which would tie a line to its speaker

    def claimant(seat: int, bot: Bot, claim: Claim) -> Claimant:
        question, event, judgement = claim.question, events[seat], judged[seat]
        speaks = seat in speakers[:2] or event not in ("play", "right")
        says = _line(bot, event, line + seat) if speaks else ""
        if_marked = "" if judgement else _line(bot, "marked", line + seat)
        return Claimant(
            slug=bot.slug,
            key=seat + 1,
            name=bot.name,
            portrait=bot.portrait,
            mood=MOODS[event],
            talk=Talk(bot.name, says, if_marked),
            has_the_floor=seat == speakers[0],
            prompt=replace(lessons.prompt(question), wanted=_face(claim)),
            is_bare=question.kind == CONVERSION and bool(question.given),
            choices=tuple(
                replace(face_of(question, text), letter=letter(place))
                for place, text in enumerate(claim.choices)
            ),
            finding=_finding(bot, judgement) if judgement else None,
        )

    return list(map(claimant, range(SEATS), setup.bots, setup.round(state.round)))


def _line(bot: Bot, event: str, turn: int) -> str:
    """Picks one of the Audit's lines for the bot's portrait, unless an editor has silenced it."""
    if not bot.talk.get(event):
        return ""
    return line_for(say(phrase(f"audit-talk/{bot.portrait}-{event}")).splitlines(), turn)


def _face(claim: Claim) -> Face:
    question, text = claim.question, claim.card.face
    return shown(text, question.answer_as) if question.given else face_of(question, text)


def _finding(bot: Bot, judged: Judgement) -> Finding:
    lesson = lessons.lesson(judged.claim.question, judged.claim.card)
    return Finding(
        name=bot.name,
        face=_face(judged.claim),
        event=judged.event,
        stamp=phrase(f"audit/stamp-{judged.event}"),
        is_right=judged.is_right,
        lesson=replace(lesson, diagnosis=None),  # it would speak of the player's own card
        diagnosis=lesson.diagnosis,
    )


def _summary(judged: Sequence[Judgement]) -> Phrase:
    false = sum(not each.claim.is_true for each in judged)
    were = phrase("audit/some-false", count=false) if false else phrase("audit/none-false")
    right = sum(each.is_right for each in judged)
    return phrase("audit/clean" if right == SEATS else "audit/settled", right=right, were=were)


def _finale(setup: Setup, state: State, judged: Sequence[Judgement], score: int) -> Finale:
    events, rights = [each.event for each in judged], tuple(each.is_right for each in judged)
    return Finale(
        headline=phrase(f"audit/{next(rank for least, rank in RANKS if score >= least)}"),
        is_won=score >= BEYOND_GUESSING,
        ms=state.clock.banked,
        portraits=tuple(bot.portrait for bot in setup.bots),
        grid=tuple(rights[first : first + SEATS] for first in range(0, CLAIMS, SEATS)),
        caught=events.count("caught"),
        false=events.count("caught") + events.count("escaped"),
        false_calls=events.count("cleared"),
        misses=[
            _finding(setup.bots[place % SEATS], each)
            for place, each in enumerate(judged)
            if not each.is_right
        ][: lessons.MOST_LESSONS],
    )
