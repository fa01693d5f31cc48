"""The English for the codes that the rules give."""

from functools import lru_cache
from typing import NamedTuple

from content.meaning.encodings import ENCODINGS
from games.core.phrases import Phrase
from games.core.wording import Sentences, say
from games.last_bit_standing.rules.faces import Face

SENTENCES: Sentences = {
    # Refusals
    "covered": "The table is covered. Press Resume first.",
    "time-to-play": "Play one of your seven cards first.",
    "time-to-accuse": "Your card is down. Now call or pass.",
    "time-to-go-on": "This round is settled. Go on to the next.",
    "no-such-card": "That card is not in your hand.",
    "no-such-bot": "You can call only a bot that is still at the table.",
    "no-lamps": "Your three lamps are spent.",
    "no-hints": "You have all three hints for this question.",
    # What to do
    "play": "Play the card that answers it.",
    "play-in-meltdown": "Meltdown begins! Play your card.",
    "accuse": "Mark any bots you think are wrong, then call. Or pass.",
    "accuse-in-meltdown": "Mark any bots you think are wrong. Meltdown hits them even if you pass.",
    # The reveal
    "right-card": "Right card: {base} × {times:g} = {points}.",
    "wrong-card": "Wrong card. You lose a life.",
    "caught": ("You caught {bots}. It loses a life.", "You caught {bots}. Each loses a life."),
    "false": "False call: {bots} was right. You lose a life.",
    "voided": ("That voids your call on {bots}.", "That voids your calls on {bots}."),
    "regained": "Two right calls in a row: a life back!",
    "melted": "Meltdown takes a life from {bots}.",
    "bots-out": ("{bots} is out.", "{bots} are out."),
    "you-out": "You are out.",
    "bots-and-you-out": ("{bots} is out. You are out.", "{bots} are out. You are out."),
    # The stamps on a bot's seat
    "stamp-out": "Out",
    "stamp-cleared": "False call",
    "stamp-caught": "Caught",
    "stamp-melted": "Melted",
    "stamp-escaped": "Got away",
    "stamp-voided": "Voided",
    # The end
    "practice-complete": "Practice complete",
    "last-standing": "You are the last bit standing!",
    "won-on-lives": "You win on lives!",
    "out-in-round": "Out in round {round}",
    "lost-on-lives": ("{bots} wins on lives", "{bots} win on lives"),
}


class Mistake(NamedTuple):
    name: str
    advice: str


MISTAKES = {
    "off-by-one": Mistake(
        "off by one", "So close. Check the last digit, and where you started counting."
    ),
    "bits-reversed": Mistake(
        "bits reversed", "The smallest slot is on the right, as in any number."
    ),
    "slots-from-2": Mistake(
        "slots starting at 2", "The slot on the right is worth 1. Then come 2, 4 and 8."
    ),
    "bit-dropped": Mistake(
        "a bit dropped", "One slot was left out. Tick off each 1 as you use it."
    ),
    "bits-inverted": Mistake("bits inverted", "The 1s count, and the 0s do not."),
    "ones-counted": Mistake("counting the ones", "Each 1 is worth its slot, so add the slots."),
    "read-as-decimal": Mistake(
        "read as decimal", "The same digits are worth another amount in another base."
    ),
    "hex-a-as-1": Mistake("A taken as 1", "Hex letters carry on from 9, so A is 10."),
    "hex-a-as-11": Mistake("A taken as 11", "A comes straight after 9, so it is 10."),
    "weighted-by-ten": Mistake("weighted by ten", "Hex slots go up in sixteens: 1, 16, 256."),
    "digits-added": Mistake("digits added", "Multiply each digit by its slot before you add."),
    "nibbles-swapped": Mistake(
        "nibbles swapped", "Keep the digits in order: the left one is worth most."
    ),
    "read-as-hex": Mistake("read as hex", "Octal slots go up in eights: 1, 8, 64."),
    "grouped-in-fours": Mistake(
        "bits grouped in fours", "An octal digit is three bits. Fours are for hex."
    ),
    "wrong-case": Mistake("wrong case", "Capitals start at 65, and small letters at 97."),
    "alphabet-place": Mistake("place in the alphabet for the code", "In ASCII, A is 65 and not 1."),
    "digit-for-character": Mistake(
        "a digit for its character", "The character 0 has code 48, and the rest follow it."
    ),
    "hex-for-decimal": Mistake(
        "hex mixed up with decimal", "Hex 41 is decimal 65. Check which one you have."
    ),
    "letter-a-as-0": Mistake("A taken as 0", "In this code A is 1, so Z is 26."),
    "neighbouring-letter": Mistake(
        "the neighbouring letter", "Count again with landmarks: E is 5, J is 10, O is 15, T is 20."
    ),
    "ascii-for-place": Mistake(
        "the ASCII code", "This code counts from A as 1. It is ASCII that starts at 65."
    ),
}


@lru_cache(maxsize=4096)
def words(phrase: Phrase | None) -> str:
    return say(phrase, SENTENCES)


def label(face: Face) -> str:
    return ENCODINGS[face.encoding].label


def multiplier(times: float) -> str:
    return f"×{times:g}"


def mistake(code: str) -> Mistake:
    """Blank for a card that has no named mistake."""
    return MISTAKES.get(code) or Mistake(code, "")
