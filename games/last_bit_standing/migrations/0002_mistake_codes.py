from collections.abc import Callable
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Case, F, Value, When

from games.last_bit_standing.formats import MISTAKE_CODES


def trap_key(old: str) -> str:
    """From "2A (digits added)" or "2A" to "digits-added:2A" or ":2A"."""
    face, _, name = old.removesuffix(")").rpartition(" (")
    return f"{MISTAKE_CODES[name]}:{face}" if name in MISTAKE_CODES else f":{old}"


def rekey(model: Any, field: str, new_key: Callable[[str], str]) -> None:
    for pk, counts in model.objects.exclude(**{field: {}}).values_list("pk", field):
        recounted = {new_key(key): count for key, count in counts.items()}
        model.objects.filter(pk=pk).update(**{field: recounted})


def names_to_codes(apps: Apps, schema_editor: object) -> None:
    def model(name: str) -> Any:
        return apps.get_model("last_bit_standing", name)

    cases = [When(mistake=name, then=Value(code)) for name, code in MISTAKE_CODES.items()]
    model("Answer").objects.exclude(mistake="").update(mistake=Case(*cases, default=F("mistake")))
    rekey(model("Skill"), "mistakes", lambda name: MISTAKE_CODES.get(name, name))
    rekey(model("QuestionFigures"), "traps", trap_key)


class Migration(migrations.Migration):
    dependencies = [("last_bit_standing", "0001_initial")]

    operations = [migrations.RunPython(names_to_codes)]
