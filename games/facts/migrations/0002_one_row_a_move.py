import json
from collections.abc import Iterator
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

from django.apps.registry import Apps
from django.db import migrations, models

from games.core.fields import PackedTextField


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def save_all(model: Any, rows: Iterator[Any]) -> None:
    while batch := list(islice(rows, 1000)):
        model.objects.bulk_create(batch)


def gather_answers(apps: Apps, schema_editor: object) -> None:
    old, new = (apps.get_model("facts", name) for name in ("Answer", "AnswerBatch"))
    columns = ("player_id", "at", "product", "direction", "outcome", "ms")
    rows = old.objects.order_by("player_id", "pk").values_list(*columns).iterator()
    batches = (
        new(player_id=player_id, at=at, answers=compact([row[2:] for row in answers]))
        for (player_id, at), answers in groupby(rows, itemgetter(0, 1))
    )
    save_all(new, batches)


def gather_memories(apps: Apps, schema_editor: object) -> None:
    old, new = (apps.get_model("facts", name) for name in ("FactMemory", "DeckMemory"))
    columns = ("player_id", "product", "memory")
    rows = old.objects.order_by("player_id", "pk").values_list(*columns).iterator()
    decks = (
        new(player_id=player_id, facts=compact(dict(row[1:] for row in facts)))
        for player_id, facts in groupby(rows, itemgetter(0))
    )
    save_all(new, decks)


def key() -> models.Field:
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


def owner() -> models.Field:
    return models.ForeignKey("core.player", models.CASCADE, related_name="+")


class Migration(migrations.Migration):
    dependencies = [("core", "0001_initial"), ("facts", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="AnswerBatch",
            fields=[
                ("id", key()),
                ("at", models.DateTimeField()),
                ("answers", PackedTextField(help_text="A JSON list of rules.memory.Answer.")),
                ("player", owner()),
            ],
            options={"abstract": False},
        ),
        migrations.CreateModel(
            name="DeckMemory",
            fields=[
                ("id", key()),
                ("facts", models.TextField(help_text="JSON: a rules.memory.Memory by product.")),
                ("player", owner()),
            ],
            options={
                "verbose_name_plural": "deck memories",
                "constraints": [
                    models.UniqueConstraint(fields=("player",), name="one_deck_memory")
                ],
            },
        ),
        migrations.RunPython(gather_answers),
        migrations.RunPython(gather_memories),
        migrations.DeleteModel("Answer"),
        migrations.DeleteModel("FactMemory"),
    ]
