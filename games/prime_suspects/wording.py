"""The English for the codes that the rules give."""

from functools import lru_cache

from content.meaning.probes import Tier
from games.core.phrases import Phrase
from games.core.wording import Sentences, say
from games.prime_suspects.rules.closing import Share

SENTENCES: Sentences = {
    "as-written": "{text}",
    # Refusals
    "already-drafted": "You have already drafted your cards.",
    "not-drafted": "Draft your six cards first.",
    "not-dealt": "You can keep only cards that were dealt.",
    "not-six": "Keep exactly six different cards. You chose {chosen}.",
    "no-kit": "You have no cards from a last game in this deal.",
    "no-such-suspect": "Name a suspect who is still in the room.",
    "not-in-hand": "That card is not in your hand.",
    "needs-a-suspect": "{card} needs a suspect to name.",
    "already-played": "You have already played {card}.",
    "no-chips": "You are out of chips. Name the culprit.",
    "dead-card": "{card} cannot split the room, so you keep your chip.",
    # Why no case can be dealt, as the end of a sentence
    "no-fair-lineup": "no fair lineup was found for these probes",
    "too-few-cards": "a deal needs {need} {tier} cards, and there would be {have}",
    **{tier.value: tier.label.lower() for tier in Tier},
    # A case's name, and its stamps
    "case-number": "Case No. {number}",
    "endless": "Endless",
    "tutorial": "Tutorial",
    "stamp-out": "Crossed out",
    "stamp-wrong": "Wrong name",
    "stamp-guilty": "Guilty",
    # What to do
    "draft": "Keep six cards that would split this lineup well.",
    "play-or-accuse": "{count} left. Play a card, or press a suspect to accuse.",
    "only-accuse": "{count} left, and no more questions. Press a suspect to accuse.",
    "one-left": "One left. Press the suspect to accuse.",
    "coach-4-left": (
        "Two suspects are even and two are odd. Play Even Steven: either answer halves the room."
    ),
    "coach-3-left": (
        "Only one walked, because that question was lopsided. Try one that splits the rest."
    ),
    "coach-2-left": (
        "Two left. Play a card they would answer differently. A DEAD card cannot tell them apart."
    ),
    "coach-1-left": "One left, so that is your culprit. Press the suspect to accuse.",
    # What has just happened
    "kit-ticked": "Ticked from your last kit: {count} of 6.",
    "kit-dropped": "No fair case could be found for your last kit, so this deal is a fresh one.",
    "kit-short": "Your last kit is {count} short: retired, or no longer within a tier’s share.",
    "no-clues": "Nobody is talking. Yet.",
    "are-you": "Are you {number}?",
    "are-you-at-least": "Are you {number} or more?",
    "confession": "That one was a confession. Nobody walks: work out whom it fits.",
    "walked-for-yes": (
        "{suspects} would have said yes, and walks.",
        "{suspects} would have said yes, and walk.",
    ),
    "walked-for-no": (
        "{suspects} would have said no, and walks.",
        "{suspects} would have said no, and walk.",
    ),
    # The verdict
    "under-par": "Solved, under par",
    "on-par": "Solved, on par",
    "over-par": "Solved, over par",
    "got-away": "The culprit got away",
    "cold-case": "The case goes cold",
    "gave-up": "It was {culprit} all along.",
    "confessed": ("{culprit} confessed after 1 chip.", "{culprit} confessed after {count} chips."),
    "wrong-name": (
        "It was {culprit}, not {accused}. One question tells them apart: "
        "“{question}” {yes} says yes, and {no} says no."
    ),
    "lucky": (
        "No guesswork: only one suspect fitted your dossier.",
        "Luck was on your side: {count} suspects fitted your dossier.",
    ),
    "unlucky": (
        "Luck had no part in it: only one suspect fitted your dossier.",
        "No luck: {count} suspects fitted your dossier.",
    ),
    "stopped-early": "{luck} You still held a card that could split them.",
    "card-on-suspect": "{card} on {suspect}",
}


@lru_cache(maxsize=4096)
def words(phrase: Phrase | None) -> str:
    return say(phrase, SENTENCES)


def share_text(share: Share) -> str:
    stars = "★" * share.stars + "☆" * (3 - share.stars)
    result = f"{stars} · Skill {share.grade}" if share.grade else stars
    rows = ("🟨" * left + "⬛" * (share.left[0] - left) for left in share.left)
    return "\n".join([f"Prime Suspects · {words(share.name)}", result, *rows])
