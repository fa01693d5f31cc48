"""What a browser may not do if all that it has shown is a pupil's code."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse

from games.core import players, responses

View = Callable[[HttpRequest], HttpResponse]

REASON = (
    "This browser came in by a pupil’s code, which a classmate might have seen. So it can play, "
    "but it cannot download, erase or make an account. Ask your teacher to put you back on "
    "this one. Or use the browser where you first joined, if you are still signed in there."
)


def refuse_by_code(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if players.who(request).is_by_code:
            return responses.refusal(403, "A code is only for playing", REASON)
        return view(request)

    return guarded
