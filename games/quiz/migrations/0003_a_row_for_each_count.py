"""Gives each of a question's figures a row, so that an answer adds to it without reading it."""

from typing import Any

from django.db import migrations, models


def part_the_figures(apps: Any, schema_editor: Any) -> None:
    model = apps.get_model("quiz", "QuestionCount")
    model.objects.bulk_create(
        model(question_id=row.question_id, kind=kind, value=value, count=count)
        for row in apps.get_model("quiz", "QuestionFigures").objects.all()
        for kind, counts in (
            ("seconds", row.seconds),
            ("trap", row.traps),
            ("right", {"": row.right}),
            ("lamps", {"": row.lamps}),
        )
        for value, count in counts.items()
        if count
    )


class Migration(migrations.Migration):
    dependencies = [("quiz", "0002_a_row_for_each_mistake")]

    operations = [
        migrations.CreateModel(
            name="QuestionCount",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("question_id", models.BigIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("seconds", "Answers that took this many whole seconds"),
                            ("trap", "Plays of this mistake and wrong card"),
                            ("right", "Right answers"),
                            ("lamps", "Hints taken"),
                        ],
                        max_length=10,
                    ),
                ),
                ("value", models.TextField(blank=True)),
                ("count", models.PositiveIntegerField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("question_id", "kind", "value"), name="one_count"
                    )
                ],
            },
        ),
        migrations.RunPython(part_the_figures, migrations.RunPython.noop),
        migrations.DeleteModel("QuestionFigures"),
    ]
