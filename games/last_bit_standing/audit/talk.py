"""Holds what the bots say in the Audit, by portrait and event, one remark to a line.

Their table talk is not used, since it speaks of cards and lives, which an audit does not have.
"""

from django.utils.translation import gettext_lazy as _

TALK = {
    "clip-play": _(
        "Done! Didn’t even read it.\n"
        "Never been surer in my life.\n"
        "It looks like you’re checking. Don’t.\n"
        "I rounded it to the nearest guess.\n"
        "No need to look at mine.\n"
        "First thought, best thought."
    ),
    "clip-marked": _("Me? Bold of you.\nGo on, then. I dare you.\nYou must mean someone else."),
    "clip-caught": _(
        "The question was wrong.\nI meant to do that.\nOw! My spring!\nThat was a first draft."
    ),
    "clip-cleared": _("Right? I mean… right!\nEven I’m surprised.\nFrame this moment."),
    "clip-escaped": _("Nobody saw that.\nWrong, and loving it.\nSigned, sealed and mistaken."),
    "clip-right": _("As usual!\nTold you. Didn’t I tell you?\nPure skill."),
    "hexagon-play": _(
        "I looked at it from all six sides.\n"
        "One nibble at a time, dear.\n"
        "My books are spotless.\n"
        "I run on C0FFEE.\n"
        "Sixteen is such a round number.\n"
        "An audit? How thrilling for you."
    ),
    "hexagon-marked": _("Do check your working, dear.\nAre you quite sure?\nCareful. I sting."),
    "hexagon-caught": _(
        "Oh, that was BAD. In hex, too.\n"
        "Well spotted. How annoying.\n"
        "A corner cut. How unlike me.\n"
        "A sticky moment."
    ),
    "hexagon-cleared": _(
        "Look at my FACE. That’s hex.\nI did say to check.\nThat one stings, doesn’t it?"
    ),
    "hexagon-escaped": _(
        "We shan’t speak of this.\nA slip. A private one.\nHow kind of you not to notice."
    ),
    "hexagon-right": _("Sweet as honey.\nEvery digit in its cell.\nAll in order, dear."),
    "owl-play": _(
        "Done! Do we count from 0 or 1?\n"
        "Quick as a clock tick.\n"
        "Zeroth to finish, as always.\n"
        "That’s it, give or take.\n"
        "All six of us are right.\n"
        "I did it on the wing."
    ),
    "owl-marked": _("Who? Who, me?\nCount again. I always do.\nMy feathers are unruffled."),
    "owl-caught": _(
        "So close! Probably!\nWho moved that bit?\nToo quick for my own good.\nI blinked. Owls do."
    ),
    "owl-cleared": _("Exactly right. Not even nearly!\nWhat a hoot.\nNow who’s off by one?"),
    "owl-escaped": _("Near enough, then!\nFlew right past you.\nToo quick to catch."),
    "owl-right": _("On the bit!\nOff by none!\nWise, and a bit."),
    "teletype-play": _(
        "FIGURES ENCLOSED STOP\n"
        "CLACK CLACK CLACK DING\n"
        "IN MY DAY BITS WERE HOLES\n"
        "FILED IN TRIPLICATE STOP\n"
        "NOTHING TO DECLARE STOP\n"
        "I AM NOT SHOUTING"
    ),
    "teletype-marked": _("SAY AGAIN QUERY\nMIND YOUR ELDERS STOP\nI HAVE IT IN WRITING"),
    "teletype-caught": _(
        "PAPER JAM PAPER JAM\nREGRET ERROR STOP\nBLAME THE RIBBON STOP\nCORRECTION FOLLOWS STOP"
    ),
    "teletype-cleared": _("DING DING DING\nAPOLOGY EXPECTED STOP\nOLD BUT NOT OBSOLETE"),
    "teletype-escaped": _("DISREGARD LAST MESSAGE\nNOISE ON THE LINE STOP\nSHREDDING THE EVIDENCE"),
    "teletype-right": _("RECEIVED AND CORRECT\nSTILL GOT IT STOP\nLETTER PERFECT STOP"),
    "ghost-play": _(
        "I checked it twice. Then twice more.\n"
        "I have nothing to hide. Or to show.\n"
        "I’ve been dreading this audit.\n"
        "There. I think. Yes. There.\n"
        "My accounts are transparent.\n"
        "I’m fine. This is fine."
    ),
    "ghost-marked": _("It’s rude to point.\nOh no. Oh no no no.\nThere’s nothing here. Really."),
    "ghost-caught": _(
        "I knew this day would come.\n"
        "Segmentation fault.\n"
        "You saw right through me.\n"
        "That will haunt me."
    ),
    "ghost-cleared": _("You pointed at nothing.\nI did check four times.\nOh, thank goodness."),
    "ghost-escaped": _(
        "It helps to be invisible.\nI’ll lie awake over that one.\nThat never happened."
    ),
    "ghost-right": _("I can breathe again.\nSlow and steady.\nSafe. For now."),
    "disk-play": _(
        "Saved, and write-protected.\n"
        "It’s all on file.\n"
        "I have a backup of this somewhere.\n"
        "Whirr. Click. There.\n"
        "That took most of my megabyte.\n"
        "Read it and see."
    ),
    "disk-marked": _("Do not bend.\nAbort, retry, fail?\nMind my shutter."),
    "disk-caught": _("Bad sector.\nSomeone had a magnet.\nWhat a flop.\nPlease insert disk two."),
    "disk-cleared": _("Verified, thank you.\nNo errors found.\nSaved again!"),
    "disk-escaped": _("Quietly overwritten.\nThat one’s off the record.\nLost in the filing."),
    "disk-right": _("Every byte in place.\nRight on track.\nCopied faithfully."),
}
