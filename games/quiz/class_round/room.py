"""The class round, as its room sees it."""

from collections.abc import Collection
from datetime import datetime
from random import SystemRandom

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from msgspec.structs import replace

from content.models import Bot
from games.classes import live_rounds
from games.classes.enrolment import CLASS_SIZE, note_arrival
from games.classes.models import Class, Pupil
from games.classes.offers import Offer
from games.classes.selectors import longest_extra_time, open_in, pupils_of_player
from games.core import limits
from games.core.game import Context, Game
from games.core.identity import players
from games.core.models import Player
from games.core.moves import IllegalMove, Move
from games.live import rooms, seating
from games.live.game import LIVE_GAMES, LiveGame, Viewer
from games.live.models import Room, Seat
from games.live.rules import Play, Sitting
from games.quiz import records, sources
from games.quiz.class_round import pages, wording
from games.quiz.marking import mark_for
from games.quiz.rules.class_round import play
from games.quiz.rules.class_round.state import Commentator, Setup, State
from games.quiz.rules.rounds import PLAY, Round, deal
from games.quiz.sources.source import USUAL_COUNT

COMMENTATORS = 5


class ClassRound(LiveGame[Setup, State]):
    """The game that hosts it supplies a `live_room.html`."""

    slug = "class-round"
    templates = "quiz/class_round"
    fields = {"answer": "answer"}
    most_seats = CLASS_SIZE
    seats_latecomers = True
    sentences = wording.SENTENCES
    setup_type = Setup
    state_type = State

    def __init__(self, game: Game) -> None:
        self.game = game

    def act(
        self, setup: Setup, state: State, sitting: Sitting, seat: int | None, move: Move
    ) -> Play | State:
        return play.act(setup, state, sitting, seat, move)

    def awaited(self, state: State, sitting: Sitting) -> Collection[int]:
        return sitting.seats if state.phase == PLAY else ()

    def allowed_ms(self, setup: Setup, state: State) -> int | None:
        return play.allowed_ms(setup, state)

    def settle(self, setup: Setup, state: State, sitting: Sitting) -> State:
        return play.settle(setup, state, sitting)

    def is_host(self, request: HttpRequest, room: Room) -> bool:
        user = request.user
        if not (user.is_staff and user.has_perm("classes.change_class")):
            return False
        return Class.objects.taught_by(user).filter(assignments__room=room).exists()

    def admit(self, request: HttpRequest, room: Room) -> tuple[Player, str]:
        if not (player := players.current(request)):
            raise IllegalMove("not-in-class")
        pupil = _pupil_for(room, open_in(players.who(request)))
        note_arrival([pupil], timezone.now())
        return player, pupil.nickname

    def name_in_sequel(self, seat: Seat, sequel: Room) -> str:
        """Looks the name up afresh, since a pupil may have been renamed or have left the class."""
        return _pupil_for(sequel, pupils_of_player(seat.player_id)).nickname

    def suit_those_present(self, room: Room, state: State) -> State:
        """Gives everyone the longest extra time in the room, as a question opens.

        The clock never jumps as a pupil sits down, since that would show who has it.
        """
        if state.phase != PLAY:
            return state
        seated = room.seats.filter(status=Seat.Status.IN).values("player")
        longest = longest_extra_time(school_class__assignments__room=room, player__in=seated)
        return replace(state, extra_time=longest)

    def record(
        self, room: Room, setup: Setup, before: State, after: State, sitting: Sitting, now: datetime
    ) -> None:
        if len(after.tallies) == len(before.tallies):
            return
        seated, made = seating.locked_players(room), play.tries(setup, after, sitting)
        tries = {seated[seat]: tried for seat, tried in made.items() if seat in seated}
        records.record(tries.items(), now)
        marks = {player: mark_for(tried, setup.set_name) for player, tried in tries.items()}
        live_rounds.save_marks(room, marks, now)

    def context(
        self,
        request: HttpRequest,
        room: Room,
        setup: Setup,
        state: State,
        viewer: Viewer,
        now: datetime,
    ) -> Context:
        return pages.context(request, room, setup, state, viewer)


def _pupil_for(room: Room, rows: QuerySet[Pupil]) -> Pupil:
    """Picks, of one player's rows, that in the room's class. Raises IllegalMove if none is."""
    if not (pupil := rows.filter(school_class__assignments__room=room).first()):
        raise IllegalMove("not-in-class")
    return pupil


def open_for(school_class: Class, offer: Offer, now: datetime) -> Room:
    """Deals a round as the teacher chose it, and opens its room. May raise NoDeal or TooMany."""
    limits.NEW_ROOMS.spend(f"teacher {school_class.teacher_id}")
    random, of_set = SystemRandom(), offer.question_set
    options = {"questions": str(USUAL_COUNT), **offer.options, "set": of_set.slug if of_set else ""}
    source = sources.read(options)
    choices = sources.Choices.read(options, source, is_set_work=True)
    questions = source.draw(choices.count, choices.difficulty, random)
    bots = Bot.objects.published()[:COMMENTATORS]
    setup = Setup(
        title=offer.title,
        rounds=tuple(Round(it, deal(it, random, is_typed=choices.is_typed)) for it in questions),
        commentators=tuple(Commentator(bot.name, bot.portrait) for bot in bots),
        seed=random.getrandbits(48),
        seconds=int(options["seconds"]) if "seconds" in options else None,
        has_speed_bonus="speed" not in options,
        shows_nicknames="names" in options,
        set_name=of_set.name if of_set else "",
        options=source.options,
    )
    with transaction.atomic():
        room = rooms.open_room(LIVE_GAMES[ClassRound.slug], setup, now)
        live_rounds.begin(school_class, offer, room, now)
    return room
