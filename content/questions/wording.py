"""The sentences of questions in general, of conversions, and of the checks on an editor’s work."""

from itertools import permutations

from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from content.wording import BOOKS

BOOKS["questions"] = {
    "together": "{parts: }",
    "verdict": _("The answer is {answer}."),
    "worked": _("{working} The answer is {answer}."),
    "both": _("perhaps {first}, and {second}"),
    "perhaps": _("perhaps {name}"),
    "or": _("{first}, or {second}"),
    "twice": _("perhaps {first}, twice"),
    "cards.method": _("Read the question once more, and work it out before you look at the cards."),
    "cards.push": _("Rule out the cards that cannot be right, then check those that are left."),
    "typed.method": _("Read the question once more. What exactly does it ask for?"),
    "typed.push": _("Write down what the question gives you, then work one step at a time."),
    "typed.words": _("The answer is {count} words, and starts with {first}."),
    "typed.letters": _("The answer has {count} letters, and starts with {first}."),
}

ENCODING_LABELS = {
    "decimal": _("decimal"),
    "binary": _("binary"),
    "hex": _("hex"),
    "octal": _("octal"),
    "ascii": _("ASCII"),
    "letter": _("letter"),
    "five-bit": _("five-bit code"),
}
BOOKS["codes"] = {
    **ENCODING_LABELS,
    **{
        f"{given}-to-{answer}": format_lazy(_("{given} to {answer}"), given=one, answer=other)
        for (given, one), (answer, other) in permutations(ENCODING_LABELS.items(), 2)
    },
    "family-binary": _("Binary"),
    "family-hex": _("Hex"),
    "family-octal": _("Octal"),
    "family-ascii": _("ASCII"),
    "family-five-bit": _("Five-bit letters"),
    # How to write a value. A player is shown no example, since it could be the answer.
    "decimal.how": _("Write a whole number from 0 to 65535."),
    "decimal.example": _("Write a whole number from 0 to 65535, such as 65."),
    "binary.how": _("Write up to 16 bits, each 0 or 1."),
    "binary.example": _("Write up to 16 bits, each 0 or 1, such as 0100 0001."),
    "hex.how": _("Write up to four hex digits, each 0–9 or A–F."),
    "hex.example": _("Write up to four hex digits, each 0–9 or A–F, such as 2B."),
    "octal.how": _("Write octal digits, each 0–7, up to 177777."),
    "octal.example": _("Write octal digits, each 0–7, up to 177777, such as 101."),
    "ascii.how": _("Write one printable ASCII character, such as A, a or =, or the word space."),
    "letter.how": _("Write one letter from A to Z."),
    "five-bit.how": _("Write five bits from 00001 (A) to 11010 (Z)."),
    # Prompts
    "ask-cards": _("Which card is right?"),
    "ask-ascii": _("Which ASCII character has the value of {given}?"),
    "ask-letter": _("Counting from the start of the alphabet, which letter is {given}?"),
    "ask-five-bit": _("What is {given} as a five-bit code?"),
    "ask-number": _("What is {given} in {encoding}?"),
    "this-ascii": _("this ASCII character"),
    "this-letter": _("this letter"),
    "this-five-bit": _("this five-bit code"),
    "this-number": _("this {encoding} number"),
    # Hints, which call place values slots
    "then": _("{first} Then: {second}"),
    "is": _("{before} is {after}"),
    "read-bits.method": _("Write {slots} over the bits. A slot counts only if its bit is a one."),
    "read-bits.push": _("Cross out each slot that is over a zero, and add up those that are left."),
    "read-bits.working": "{terms} = {value}.",
    "read-digits.method": _("Write {slots} over the digits."),
    "read-digits.push": _("Multiply each digit by its slot, then add up."),
    "read-digits.working": "{terms} = {value}.",
    "read-hex.method": _(
        "Write {slots} over the digits. After 9 come A for ten, B for eleven, and so on up to F."
    ),
    "read-hex.push": _("Multiply each digit by its slot, then add up."),
    "read-hex.working": "{terms} = {value}.",
    "read-letter.method": _("Number the alphabet, with A in first place."),
    "read-letter.push": _("Say the alphabet as far as {face}, counting on your fingers."),
    "read-letter.working": _("{face} is letter {value}."),
    "read-ascii.method": "{landmark}",
    "read-ascii.push": _("Count the steps from {known} to {face}, and move its code by as many."),
    "read-ascii.working": _("{known} has code {code}, and {code} {sign} {gap} = {value}."),
    "write-bits.method": _(
        "Draw slots worth {slots}, and find the ones that add up to the number."
    ),
    "write-bits.push": _(
        "Start with {value} at the left. Where a slot fits, write a one and take it away. "
        "Elsewhere write a zero."
    ),
    "write-bits.working": _("{value} = {terms}, which is written {face}."),
    "write-digits.method": _(
        "Draw slots worth {slots}. Each digit says how many of its slot you need."
    ),
    "write-digits.push": _(
        "See how many times the biggest slot fits into {value}. Pass on what is left over."
    ),
    "write-digits.working": _("{value} = {terms}, which is written {face}."),
    "write-hex.method": _(
        "Draw slots worth {slots}. Each digit says how many of its slot you need. Ten to fifteen "
        "are written with the first six letters."
    ),
    "write-hex.push": _(
        "See how many times the biggest slot fits into {value}. Pass on what is left over."
    ),
    "write-hex.working": _("{value} = {terms}, which is written {face}."),
    "write-letter.method": _("Count along the alphabet, starting from one."),
    "write-letter.push": _("Say the alphabet, and stop at letter number {value}."),
    "write-letter.working": _("Letter {value} is {face}."),
    "write-ascii.method": "{landmark}",
    "write-ascii.push": _(
        "See how far {value} is from {code}, and go as many steps {way} from {known}."
    ),
    "write-ascii.working": _("{known} has code {code}, and {value} is {gap} {way}."),
    "group-bits.method": _(
        "Split the bits into groups of {size}, from the right. Each group is one {encoding} digit."
    ),
    "group-bits.push": _(
        "Write {slots} over each group, and add the slots that hold a one: {groups:,}."
    ),
    "group-bits.working": "{pairs:,}.",
    "spread-digits.method": _(
        "Each {encoding} digit becomes {size} bits. Take one digit at a time."
    ),
    "spread-digits.push": _("Make each digit from the slots {slots}, then join the groups."),
    "spread-digits.working": "{pairs:,}.",
    "on": _("on"),
    "back": _("back"),
    "run-of-digits": _("The digits run in order, and {known} has code {code}."),
    "run-of-capitals": _("The capitals run in order, and {known} has code {code}."),
    "run-of-small": _("The small letters run in order, and {known} has code {code}."),
    "run-of-signs": _("These signs run in order: {signs} and {known} has code {code}."),
    # Mistakes
    "off-by-one.name": _("off by one"),
    "off-by-one.advice": _("So close. Check the last digit, and where you started counting."),
    "bits-reversed.name": _("bits reversed"),
    "bits-reversed.advice": _("The smallest slot is on the right, as in any number."),
    "slots-from-2.name": _("slots starting at 2"),
    "slots-from-2.advice": _("The slot on the right is worth 1. Then come 2, 4 and 8."),
    "bit-dropped.name": _("a bit dropped"),
    "bit-dropped.advice": _("One slot was left out. Tick off each 1 as you use it."),
    "bits-inverted.name": _("bits inverted"),
    "bits-inverted.advice": _("The 1s count, and the 0s do not."),
    "ones-counted.name": _("counting the ones"),
    "ones-counted.advice": _("Each 1 is worth its slot, so add the slots."),
    "read-as-decimal.name": _("read as decimal"),
    "read-as-decimal.advice": _("The same digits are worth another amount in another base."),
    "hex-a-as-1.name": _("A taken as 1"),
    "hex-a-as-1.advice": _("Hex letters carry on from 9, so A is 10."),
    "hex-a-as-11.name": _("A taken as 11"),
    "hex-a-as-11.advice": _("A comes straight after 9, so it is 10."),
    "weighted-by-ten.name": _("weighted by ten"),
    "weighted-by-ten.advice": _("Hex slots go up in sixteens: 1, 16, 256."),
    "digits-added.name": _("digits added"),
    "digits-added.advice": _("Multiply each digit by its slot before you add."),
    "nibbles-swapped.name": _("nibbles swapped"),
    "nibbles-swapped.advice": _("Keep the digits in order: the left one is worth most."),
    "read-as-hex.name": _("read as hex"),
    "read-as-hex.advice": _("Octal slots go up in eights: 1, 8, 64."),
    "grouped-in-fours.name": _("bits grouped in fours"),
    "grouped-in-fours.advice": _("An octal digit is three bits. Fours are for hex."),
    "wrong-case.name": _("wrong case"),
    "wrong-case.advice": _("Capitals start at 65, and small letters at 97."),
    "alphabet-place.name": _("place in the alphabet for the code"),
    "alphabet-place.advice": _("In ASCII, A is 65 and not 1."),
    "digit-for-character.name": _("a digit for its character"),
    "digit-for-character.advice": _("The character 0 has code 48, and the rest follow it."),
    "hex-for-decimal.name": _("hex mixed up with decimal"),
    "hex-for-decimal.advice": _("Hex 41 is decimal 65. Check which one you have."),
    "letter-a-as-0.name": _("A taken as 0"),
    "letter-a-as-0.advice": _("In this code A is 1, so Z is 26."),
    "neighbouring-letter.name": _("the neighbouring letter"),
    "neighbouring-letter.advice": _(
        "Count again with landmarks: E is 5, J is 10, O is 15, T is 20."
    ),
    "ascii-for-place.name": _("the ASCII code"),
    "ascii-for-place.advice": _("This code counts from A as 1. It is ASCII that starts at 65."),
}

BOOKS["proofs"] = {
    "unprintable": _("This holds a damaged or unprintable character. Type it again."),
    "unreadable-value": _("That cannot be read as {encoding}. {advice}"),
    "missing-given-as": _("Say which encoding the given value is in."),
    "missing-given": _("Write the given value, or leave its encoding blank too."),
    "missing-prompt": _("With no given value, the prompt must ask the question. Write one."),
    "same-encodings": _("The two encodings are the same, so there is nothing to convert."),
    "given-out-of-range": _(
        "The given and the answer differ: {given_as} {given} is worth {value}, and {answer_as} "
        "covers only {least} to {most}. Change the given or an encoding."
    ),
    "wrong-answer": _(
        "The answer should be {expected}. The given and the answer differ: {given_as} {given} is "
        "not {answer_as} {answer}."
    ),
    "too-many-traps": _("Write at most four traps, with spaces between them and none inside."),
    "unreadable-trap": _("{trap} cannot be read as {encoding}. {advice}"),
    "trap-is-answer": _("The trap {trap} is the right answer. Take it out."),
    "repeated-trap": _("The trap {trap} is there twice. Take one out."),
    "hint-announces-answer": _("This announces the answer, {answer}. Keep that for the reveal."),
    "reveal-omits-answer": _(
        "The reveal must state the answer, {answer}. Add it, or leave the reveal blank to have one "
        "worked out."
    ),
    "too-few-bits": _("This value needs {needed} bits. Write at least that, or leave this blank."),
    "bits-without-binary": _("Neither value is in binary, so leave this blank."),
    "only-for-text": _(
        "A conversion makes its own cards. Clear this, or make it a choice question, whose "
        "answer_as is text."
    ),
    "only-for-conversions": _(
        "Only a conversion has this. Clear it, and say it all in the prompt."
    ),
    "missing-question": _("Write the question."),
    "wrong-card-is-right": _("“{card}” is a right answer too. Change this card, or take it out."),
    "foreseen-is-right": _("“{answer}” would be judged right. Change it, or choose another form."),
    "why-without-card": _(
        "This explains a wrong card that is blank. Write the card, or clear this."
    ),
    "not-in-form": _(
        "“{answer}” cannot be read in this form. Choose another, or leave this blank to have one "
        "suggested."
    ),
    "bad-place": _(
        "Write a different letter from A to {last} for each right card, or leave this blank to "
        "have the cards shuffled."
    ),
    "bad-tolerance": _("Write a number that is not negative, such as 0.05, or leave this blank."),
    "tolerance-without-number": _(
        "Only a typed answer whose form is a number can have a tolerance. Clear it."
    ),
    "markup-in-typed": _(
        "Write a typed answer as a pupil would type it, such as 3/4, with no \\( \\) or backticks. "
        "If those are part of it, turn formatting off."
    ),
    "maths-unclosed": _("The maths that starts “{maths}” never ends. Close it with \\)."),
    "maths-braces": _("“{maths}” cannot be drawn, as its braces do not pair up."),
    "maths-unknown": _("“{maths}” cannot be drawn, as {part} is not known here."),
    "maths-incomplete": _("“{maths}” cannot be drawn. Is a part missing, or out of place?"),
    "maths-too-large": _("“{maths}” is too large to be drawn. Split it up."),
    # Warnings
    "prompt-names-other": _(
        "This names {other}, but the given value is {given}. Should they match?"
    ),
    "repeated-card": _("“{card}” is there twice, and will be dealt once. Was another card meant?"),
    "card-names-others": _(
        "“{card}” points to other cards, so these are never shuffled. {order} For another order, "
        "give the answer’s place."
    ),
    "hint-mentions-answer": _(
        "This mentions {answer}, which is the answer. Is it giving too much away?"
    ),
    "unchecked": _("Unchecked: with no given value, nothing proves this answer."),
    "traps-unlike-answer": _(
        "Unlike the answer in width or kind, and so easy to rule out: {traps}. A hand holds only "
        "cards of one width."
    ),
}
