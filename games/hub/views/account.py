"""The pages of a player's optional account.

A browser is signed in when its session holds a player who has a user. A player without one is a
guest. Only the admin uses Django's `login`, so neither kind of signing in disturbs the other.
"""

from django.contrib import messages
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.core import limits, players, responses
from games.core.models import Player
from games.core.responses import SeeOther
from games.hub import forms, player_data, tickets

NEW_ACCOUNTS = limits.Rate("new accounts", 1000)  # for each address
ACCOUNT_READY = "Your account is ready, and your progress is in it."

allow_get_and_post = require_http_methods(["GET", "HEAD", "POST"])


def _render_account(
    request: HttpRequest, player: Player | None, **invalid_forms: forms.AccountForm
) -> HttpResponse:
    status = 422 if invalid_forms else 200
    if player and player.user:
        context = {
            "account": player.user,
            "password": forms.ChangePasswordForm(request, player.user),
        }
        return render(request, "hub/account.html", context | invalid_forms, status=status)
    blank = {"sign_in": forms.SignInForm(request), "sign_up": forms.SignUpForm()}
    return render(request, "hub/sign_in.html", blank | invalid_forms, status=status)


def _redirect_to_account(request: HttpRequest, message: str = "") -> HttpResponse:
    if message:
        messages.success(request, message)
    return SeeOther(reverse("hub:account"))


@never_cache
@require_safe
def account(request: HttpRequest) -> HttpResponse:
    return _render_account(request, players.current(request))


@never_cache
@allow_get_and_post
def sign_up(request: HttpRequest) -> HttpResponse:
    player = players.current(request)
    if request.method != "POST" or (player and player.user):
        return _redirect_to_account(request)
    form = forms.SignUpForm(request.POST)
    if not form.is_valid():
        return _refuse_unless_repeated(request, form)
    try:
        NEW_ACCOUNTS.spend(limits.address(request))
        user = form.save(commit=False)  # hashing is slow, so it stays out of the transaction
        with transaction.atomic():
            user.save()
            _attach_user(request, player, user)
    except limits.TooMany as error:
        return responses.too_many(error)
    except IntegrityError:
        form.add_error("username", "Someone has just taken that username.")
        return _refuse_unless_repeated(request, form)
    return _redirect_to_account(request, ACCOUNT_READY)


def _refuse_unless_repeated(request: HttpRequest, form: forms.SignUpForm) -> HttpResponse:
    """Shows the errors, unless this is a double click whose first request took the username."""
    if players.repeated(request):
        return _redirect_to_account(request, ACCOUNT_READY)
    return _render_account(request, players.current(request), sign_up=form)


def _attach_user(request: HttpRequest, guest: Player | None, user: User) -> None:
    player = guest or players.current_or_new(request)
    player.user = user
    player.save()
    if guest:
        players.become(request, player)  # a new session, so the guest's old cookie stops working


@never_cache
@allow_get_and_post
def sign_in(request: HttpRequest) -> HttpResponse:
    guest = players.current(request)
    if request.method != "POST" or (guest and guest.user):
        return _redirect_to_account(request)
    form = forms.SignInForm(request, request.POST)
    if not form.is_valid():
        return _render_account(request, guest, sign_in=form)
    user = form.get_user()
    if not guest:
        return _complete_sign_in(request, user)
    context = {
        "account": user,
        "games": guest.matches.count(),
        "ticket": tickets.issue(user, guest),
    }
    return render(request, "hub/add_progress.html", context)


@allow_get_and_post
def add_progress(request: HttpRequest) -> HttpResponse:
    """Takes the answer to "Is this browser's progress yours?", and completes the sign-in."""
    guest = players.current(request)
    if request.method != "POST" or not guest or guest.user:
        return _redirect_to_account(request)
    if not (user := tickets.redeem(request.POST.get("ticket", ""), guest)):
        messages.error(request, "That took too long. Please sign in again; nothing was lost.")
        return _redirect_to_account(request)
    return _complete_sign_in(request, user, guest if request.POST.get("add") == "yes" else None)


def _complete_sign_in(
    request: HttpRequest, user: User, guest_to_merge: Player | None = None
) -> HttpResponse:
    player, _ = Player.objects.get_or_create(user=user)
    if guest_to_merge:
        player_data.merge(guest_to_merge, into=player)
    players.become(request, player)
    added = " This browser’s progress has been added to yours." if guest_to_merge else ""
    return _redirect_to_account(request, f"Welcome back, {user.username}.{added}")


@allow_get_and_post
def sign_out(request: HttpRequest) -> HttpResponse:
    player = players.current(request)
    if request.method != "POST" or not (player and player.user):
        return _redirect_to_account(request)
    players.forget(request)
    return _redirect_to_account(request, "You are signed out, and this browser is blank.")


@never_cache
@allow_get_and_post
def change_password(request: HttpRequest) -> HttpResponse:
    player = players.current(request)
    if request.method != "POST" or not (player and player.user):
        return _redirect_to_account(request)
    form = forms.ChangePasswordForm(request, player.user, request.POST)
    if not form.is_valid():
        return _render_account(request, player, password=form)
    form.save()
    players.become(request, player)
    return _redirect_to_account(
        request, "Your password is changed, and your other browsers are signed out."
    )
