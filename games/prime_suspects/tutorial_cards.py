"""The tutorials' cards. They are not in the catalog, so that no edit can spoil the lesson."""

from content.meaning.probes import Rule, Tier, yes_numbers
from games.prime_suspects.rules.case import Card
from games.prime_suspects.rules.dealing import Probe


def _beat_cop(
    slug: str, title: str, question: str, how: str, rule: Rule, n: int = 0, *digits: int
) -> Probe:
    card = Card(slug, Tier.BEAT_COP, rule, title, question, explanation=how, number=n)
    return Probe(card, yes_numbers(rule, n, listed=frozenset(digits)))


PROBES = (
    _beat_cop("even", "Even Steven", "Are you even?", "Look at the last digit.", Rule.DIVISIBLE, 2),
    _beat_cop("above-500", "High Roller", "Are you more than 500?", "501 and up.", Rule.ABOVE, 500),
    _beat_cop(
        "ends-0-5", "Nickel and Dime", "Do you end in 0 or 5?", "Fives do.", Rule.ENDS_IN, 0, 0, 5
    ),
    _beat_cop(
        "has-seven", "Lucky Seven", "Is one of your digits a 7?", "Any place.", Rule.CONTAINS, 0, 7
    ),
)
LIAR_PROBES = (
    *PROBES,
    _beat_cop("has-two", "Deuce", "Is one of your digits a 2?", "Any place.", Rule.CONTAINS, 0, 2),
)
