"""The two roles, and what each may change. Other apps add their own models here."""

from typing import Any

from django.apps import apps
from django.db.models import Model

EDITORS = "Editors"
TEACHERS = "Invited teachers"
ALSO_MANAGED: set[type[Model]] = set()
ALSO_TAUGHT: set[type[Model]] = set()


def let_editors_manage(*models: type[Model]) -> None:
    """Gives editors every permission on these models. Call it in `AppConfig.ready`."""
    ALSO_MANAGED.update(models)


def let_teachers_manage(*models: type[Model]) -> None:
    """The same for teachers, and so for editors too."""
    ALSO_TAUGHT.update(models)


def managed_models() -> dict[str, set[type[Model]]]:
    """By the name of each role's group."""
    from content.models.base import Content, Owned  # which ask this module who is an editor

    owned = {model for model in apps.get_models() if issubclass(model, Owned)} | ALSO_TAUGHT
    content = {model for model in apps.get_models() if issubclass(model, Content)}
    return {TEACHERS: owned, EDITORS: owned | content | ALSO_MANAGED}


def is_editor(user: Any) -> bool:
    """Whether their permissions reach the site's own bank. Only a teacher's stop short of it."""
    if not hasattr(user, "_is_editor"):
        groups = set(user.groups.values_list("name", flat=True))
        is_only_a_teacher = TEACHERS in groups and EDITORS not in groups
        user._is_editor = user.is_staff and (user.is_superuser or not is_only_a_teacher)
    return bool(user._is_editor)
