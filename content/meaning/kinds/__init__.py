"""The kinds of question. To add one, subclass `base.Kind` in a module here, and list it below."""

from content.meaning.kinds.base import Kind
from content.meaning.kinds.choice import Choice
from content.meaning.kinds.conversion import Conversion
from content.meaning.kinds.topic import FromTopic
from content.meaning.kinds.typed import Typed
from content.meaning.question import Question

KINDS = {kind.name: kind for kind in (Conversion(), Choice(), Typed(), FromTopic())}


def kind_of(question: Question) -> Kind:
    return KINDS[question.kind]
