"""The Editors group, whose members may change content and nothing else."""

from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.db.models import Model

from content.models import Content

EDITORS = "Editors"
ALSO_MANAGED: set[type[Model]] = set()


def let_editors_manage(*models: type[Model]) -> None:
    """Another app calls this in `AppConfig.ready`, for its own models."""
    ALSO_MANAGED.update(models)


def keep_editors_up_to_date(apps: Apps = installed_apps, **signal: Any) -> None:
    """After every migration, the group has exactly this release's permissions."""
    try:
        groups, permissions = apps.get_model("auth.Group"), apps.get_model("auth.Permission")
    except LookupError:
        return  # only some apps have been migrated
    content = {model for model in installed_apps.get_models() if issubclass(model, Content)}
    managed = {(model._meta.app_label, model._meta.model_name) for model in content | ALSO_MANAGED}
    # Django makes an app's permissions when its turn comes, which is after this app's.
    for label in {label for label, _ in managed}:
        create_permissions(installed_apps.get_app_config(label), verbosity=0, apps=apps)
    listed = permissions.objects.values_list("pk", "content_type__app_label", "content_type__model")
    group, _ = groups.objects.get_or_create(name=EDITORS)
    group.permissions.set([pk for pk, label, model in listed if (label, model) in managed])
