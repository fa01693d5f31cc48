"""Works a question out from what a pupil sees, rightly or with named mistakes.

Nothing here imports the topics. A `Work` is a starting value and a list of stages. A stage maps
RIGHT to the right thing to do, and each mistake's code to what is done instead: a function that
gives a value, or a list of the values that it might give.
"""

from tests.topics.oracles import bits, counting, sizes

ORACLES = {
    "binary": bits.binary,
    "hex": bits.hexadecimal,
    "characters": counting.characters,
    "addition": bits.addition,
    "shifts": bits.shifts,
    "twos-complement": bits.twos_complement,
    "logic": bits.logic,
    "bits-and-values": counting.bits_and_values,
    "units": sizes.units,
    "image-size": sizes.image,
    "sound-size": sizes.sound,
    "run-length": counting.run_length,
}


def work(question):
    lines = [(operand.label, operand.face) for operand in question.operands]
    return ORACLES[question.family](
        question.prompt, [("", question.given)] if question.given else lines
    )
