"""A guided case of four suspects. Its cards are its own, so that no edit can spoil the lesson."""

from random import Random

from content.meaning.probes import Rule, Tier, yes_numbers
from games.prime_suspects.rules.case import Card, Case, Mode, Setup, State
from games.prime_suspects.rules.dealing import Probe, written_card

LINEUP = (128, 345, 682, 913)


def _beat_cop(
    slug: str, title: str, question: str, how: str, rule: Rule, n: int = 0, *digits: int
) -> Card:
    card = Card(slug, Tier.BEAT_COP, rule, title, question, explanation=how)
    return written_card(Probe(card, yes_numbers(rule, n, listed=frozenset(digits))), LINEUP)


CARDS = (
    _beat_cop("even", "Even Steven", "Are you even?", "Look at the last digit.", Rule.DIVISIBLE, 2),
    _beat_cop("above-500", "High Roller", "Are you more than 500?", "501 and up.", Rule.ABOVE, 500),
    _beat_cop(
        "ends-0-5", "Nickel and Dime", "Do you end in 0 or 5?", "Fives do.", Rule.ENDS_IN, 0, 0, 5
    ),
    _beat_cop(
        "has-seven", "Lucky Seven", "Is one of your digits a 7?", "Any place.", Rule.CONTAINS, 0, 7
    ),
)
COACHING = {
    4: "Two suspects are even and two are odd. Play Even Steven: either answer halves the room.",
    3: "Only one walked, because that question was lopsided. Try one that splits the rest.",
    2: "Two left. Play a card they would answer differently. A DEAD card cannot tell them apart.",
    1: "One left, so that is your culprit. Press the suspect to accuse.",
}


def deal(random: Random) -> tuple[Setup, State]:
    hand = tuple(card.slug for card in CARDS)
    case = Case(LINEUP, CARDS, hand, par=2, par_draft=hand, culprit=random.choice(LINEUP))
    return Setup(case, Mode.TUTORIAL), State(hand=hand)
