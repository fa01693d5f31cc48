"""What the Editors group may change: all content, and the models that other apps add here."""

from django.apps import apps
from django.db.models import Model

from content.models import Content

EDITORS = "Editors"
TEACHERS = "Teachers"
ALSO_MANAGED: set[type[Model]] = set()


def let_editors_manage(*models: type[Model]) -> None:
    """Gives editors every permission on these models. Call it in `AppConfig.ready`."""
    ALSO_MANAGED.update(models)


def managed_models() -> set[type[Model]]:
    return {model for model in apps.get_models() if issubclass(model, Content)} | ALSO_MANAGED
