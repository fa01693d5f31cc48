"""Notes each set's questions in its newest version."""

from typing import Any

from django.db import migrations


def record(apps: Any, schema_editor: Any) -> None:
    sets = apps.get_model("content", "QuestionSet").objects
    versions = apps.get_model("content", "HistoricalQuestionSet").objects
    for each in sets.all():
        ids = " ".join(map(str, each.questions.order_by("pk").values_list("pk", flat=True)))
        sets.filter(pk=each.pk).update(recorded_questions=ids)
        if newest := versions.filter(id=each.pk).order_by("history_id").last():
            versions.filter(pk=newest.pk).update(recorded_questions=ids)
    # PostgreSQL alters no table that has checks pending.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("content", "0003_owners")]
    operations = [migrations.RunPython(record, migrations.RunPython.noop)]
