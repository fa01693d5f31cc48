"""The optional account.

To be signed in is to have a session that holds a player who has a user. Django's `login` is left
to the admin, so that neither kind of signing in disturbs the other.
"""

from django.contrib import messages
from django.contrib.auth.models import User
from django.core import signing
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core import limits, players, responses
from games.core.models import Player
from games.core.responses import SeeOther
from games.hub import belongings, forms

NEW_ACCOUNTS = limits.Rate("new accounts", 1000)  # for each address
SECONDS_TO_ANSWER = 600
READY = "Your account is ready, and your progress is in it."

form_view = require_http_methods(["GET", "HEAD", "POST"])


def _page(request: HttpRequest, player: Player | None, **refused: forms.Plain) -> HttpResponse:
    status = 422 if refused else 200
    if player and player.user:
        context = {"account": player.user, "password": forms.ChangePassword(request, player.user)}
        return render(request, "hub/account.html", context | refused, status=status)
    blank = {"sign_in": forms.SignIn(request), "sign_up": forms.SignUp()}
    return render(request, "hub/sign_in.html", blank | refused, status=status)


def _done(request: HttpRequest, news: str = "") -> HttpResponse:
    if news:
        messages.success(request, news)
    return SeeOther(reverse("hub:account"))


@never_cache
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return _page(request, players.current(request))


@never_cache
@form_view
def sign_up(request: HttpRequest) -> HttpResponse:
    player = players.current(request)
    if request.method != "POST" or (player and player.user):
        return _done(request)
    form = forms.SignUp(request.POST)
    if not form.is_valid():
        return _refuse_unless_repeated(request, form)
    try:
        NEW_ACCOUNTS.spend(limits.address(request))
        user = form.save(commit=False)  # hashing is slow, so it stays out of the transaction
        with transaction.atomic():
            user.save()
            _adopt(request, player, user)
    except limits.TooMany as error:
        return responses.too_many(error)
    except IntegrityError:
        form.add_error("username", "Someone has just taken that username.")
        return _refuse_unless_repeated(request, form)
    return _done(request, READY)


def _refuse_unless_repeated(request: HttpRequest, form: forms.SignUp) -> HttpResponse:
    """The second of two clicks finds its username taken by the first."""
    if players.repeated(request):
        return _done(request, READY)
    return _page(request, players.current(request), sign_up=form)


def _adopt(request: HttpRequest, guest: Player | None, user: User) -> None:
    player = guest or players.current_or_new(request)
    player.user = user
    player.save()
    if guest:
        players.become(request, player)  # the guest's cookie must not open the account


@never_cache
@form_view
def sign_in(request: HttpRequest) -> HttpResponse:
    guest = players.current(request)
    if request.method != "POST" or (guest and guest.user):
        return _done(request)
    form = forms.SignIn(request, request.POST)
    if not form.is_valid():
        return _page(request, guest, sign_in=form)
    user = form.get_user()
    if not guest:
        return _enter(request, user)
    context = {
        "account": user,
        "games": guest.matches.count(),
        "ticket": _signer(guest).sign_object([user.pk, user.get_session_auth_hash()]),
    }
    return render(request, "hub/add_progress.html", context)


def _signer(guest: Player) -> signing.TimestampSigner:
    """A ticket proves a password for a few minutes, in this guest's browser alone."""
    return signing.TimestampSigner(salt=f"sign-in {guest.pk}")


def _redeem(ticket: str, guest: Player) -> User | None:
    try:
        pk, proof = _signer(guest).unsign_object(ticket, max_age=SECONDS_TO_ANSWER)
    except signing.BadSignature:
        return None
    user = User.objects.filter(pk=pk, is_active=True).first()
    return user if user and user.get_session_auth_hash() == proof else None


@form_view
def add_progress(request: HttpRequest) -> HttpResponse:
    """The answer to "Is this browser's progress yours?", which completes a sign-in."""
    guest = players.current(request)
    if request.method != "POST" or not guest or guest.user:
        return _done(request)
    if not (user := _redeem(request.POST.get("ticket", ""), guest)):
        messages.error(request, "That took too long. Please sign in again; nothing was lost.")
        return _done(request)
    return _enter(request, user, guest if request.POST.get("add") == "yes" else None)


def _enter(request: HttpRequest, user: User, bringing: Player | None = None) -> HttpResponse:
    player, _ = Player.objects.get_or_create(user=user)
    if bringing:
        belongings.merge(bringing, into=player)
    players.become(request, player)
    added = " This browser’s progress has been added to yours." if bringing else ""
    return _done(request, f"Welcome back, {user.username}.{added}")


@form_view
def sign_out(request: HttpRequest) -> HttpResponse:
    player = players.current(request)
    if request.method != "POST" or not (player and player.user):
        return _done(request)
    players.forget(request)
    return _done(request, "You are signed out, and this browser is blank.")


@never_cache
@form_view
def change_password(request: HttpRequest) -> HttpResponse:
    player = players.current(request)
    if request.method != "POST" or not (player and player.user):
        return _done(request)
    form = forms.ChangePassword(request, player.user, request.POST)
    if not form.is_valid():
        return _page(request, player, password=form)
    form.save()
    players.become(request, player)
    return _done(request, "Your password is changed, and your other browsers are signed out.")
