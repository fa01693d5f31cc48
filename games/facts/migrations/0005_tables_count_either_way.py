"""Works out each memory of the times tables again, now that an answer counts either way."""

from django.apps.registry import Apps
from django.db import migrations

from games.core.storage import encode
from games.facts.history import decks_from


def count_either_way(apps: Apps, schema_editor: object) -> None:
    memories = apps.get_model("facts", "DeckMemory").objects.filter(in_tables=True)
    answers = apps.get_model("facts", "AnswerBatch").objects.filter(in_tables=True)
    for player in list(memories.values_list("player", flat=True)):
        known = decks_from(answers.filter(player=player))[True]
        memories.filter(player=player).update(facts=encode(known))


class Migration(migrations.Migration):
    dependencies = [("facts", "0004_missed_checks_of_early_runs")]

    operations = [migrations.RunPython(count_either_way, migrations.RunPython.noop)]
