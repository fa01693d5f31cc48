"""Django's own account forms, in plainer words."""

from typing import Any

from django import forms
from django.contrib.auth import authenticate
from django.contrib.auth import forms as auth_forms
from django.contrib.auth.models import User
from django.http import HttpRequest

PASSWORD_HELP = "Eight characters or more. There is no email reset, so keep it somewhere safe."


class Plain(forms.BaseForm):
    words: dict[str, tuple[str, str]] = {}
    """A label and a help text, by field."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.auto_id = f"{type(self).__name__}-%s"  # two forms share a page
        for name, field in self.fields.items():
            field.label, field.help_text = self.words.get(name, (field.label, ""))
            field.widget.attrs.pop("autofocus", None)


class SignUp(Plain, auth_forms.UserCreationForm):
    words = {
        "username": ("Username", "Letters and digits, with no spaces. Best not your real name."),
        "password1": ("Password", PASSWORD_HELP),
        "password2": ("Password again", ""),
    }


class SignIn(Plain, auth_forms.AuthenticationForm):
    error_messages = auth_forms.AuthenticationForm.error_messages | {
        "invalid_login": "That username and password do not match. Check both and try again."
    }

    def clean_username(self) -> str:
        """Phones capitalise the first letter, and sign-up lets no two names differ only in case."""
        typed: str = self.cleaned_data["username"]
        names = list(User.objects.filter(username__iexact=typed).values_list("username", flat=True))
        return names[0] if len(names) == 1 else typed


def _check_password(request: HttpRequest, user: User, password: str) -> str:
    """Through `authenticate`, so that guesses are throttled as they are at sign-in."""
    if not authenticate(request, username=user.username, password=password):
        raise forms.ValidationError("That is not your password.")
    return password


class ChangePassword(Plain, auth_forms.PasswordChangeForm):
    words = {
        "old_password": ("Current password", ""),
        "new_password1": ("New password", PASSWORD_HELP),
        "new_password2": ("New password again", ""),
    }

    def __init__(self, request: HttpRequest, user: User, data: Any = None) -> None:
        self.request = request
        super().__init__(user, data)

    def clean_old_password(self) -> str:
        return _check_password(self.request, self.user, self.cleaned_data["old_password"])


class Erase(Plain, forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )

    def __init__(self, request: HttpRequest, user: User | None, data: Any = None) -> None:
        self.request, self.user = request, user
        super().__init__(data)
        if not user:
            del self.fields["password"]

    def clean_password(self) -> str:
        assert self.user
        return _check_password(self.request, self.user, self.cleaned_data["password"])
