"""Signal receivers, which `HubConfig.ready` connects."""

from typing import Any

from django.contrib.auth.models import User

from games.core.models import Session


def sign_out_on_new_password(instance: User, **kwargs: Any) -> None:
    """Ends a user's player sessions when their password changes or their account is deactivated.

    It listens to every save of a user, so it also covers changes that staff make in the admin.
    """
    if getattr(instance, "_password", None) is not None or not instance.is_active:
        Session.objects.filter(player__user=instance).delete()
