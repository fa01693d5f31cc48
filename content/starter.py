"""Loads the content that the site comes with. Each TOML file in `packs/` is loaded only once."""

import tomllib
from pathlib import Path

from django.apps import apps
from django.db import transaction
from simple_history.utils import bulk_create_with_history

from content.models import LoadedPack, Status
from content.uses import check_change

PACKS = Path(__file__).parent / "packs"


def load_starter_content() -> None:
    loaded = set(LoadedPack.objects.values_list("name", flat=True))
    for file in sorted(PACKS.glob("*.toml")):
        if file.stem not in loaded:
            load_pack(file)


@transaction.atomic
def load_pack(file: Path) -> None:
    """A pack names its `model`, the `key` field of its `rows`, and the rows."""
    pack = tomllib.loads(file.read_text(encoding="utf-8"))
    model = apps.get_model("content", pack["model"])
    # A pack from a later release may use a key that an editor has taken. The editor's row stays.
    taken = set(model.objects.values_list(pack["key"], flat=True))
    rows = [
        model(status=Status.PUBLISHED, **row)
        for row in pack["rows"]
        if row[pack["key"]] not in taken
    ]
    for row in rows:
        row.full_clean(validate_unique=False, validate_constraints=False)
    check_change(model, saved=rows)
    bulk_create_with_history(rows, model, default_change_reason="Starter content")
    LoadedPack.objects.create(name=file.stem)
