"""What assignments, attempts and lists of names need."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classes", "0003_assignments"),
        ("content", "0002_written_questions"),
        ("core", "0004_a_browser_for_each_session"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="assignment",
            options={"ordering": ["given", "pk"]},
        ),
        migrations.AddField(
            model_name="assignment",
            name="due",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="assignment",
            name="is_closed",
            field=models.BooleanField(default=False, help_text="Attempts under way still count."),
        ),
        migrations.AddField(
            model_name="assignment",
            name="is_for_all",
            field=models.BooleanField(default=True),
        ),
        migrations.AddField(
            model_name="assignment",
            name="only_for",
            field=models.ManyToManyField(related_name="follow_ups", to="classes.pupil"),
        ),
        migrations.AddField(
            model_name="assignment",
            name="options",
            field=models.JSONField(
                default=dict, help_text="What its game's `Activity` is to start."
            ),
        ),
        migrations.AddField(
            model_name="assignment",
            name="starts",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="class",
            name="is_archived",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="mark",
            name="is_told",
            field=models.BooleanField(default=False, help_text="A hint had stated the answer."),
        ),
        migrations.AddField(
            model_name="mark",
            name="subject",
            field=models.CharField(
                blank=True, help_text="What the markbook counts it under.", max_length=80
            ),
        ),
        migrations.AddField(
            model_name="pupil",
            name="is_claimed",
            field=models.BooleanField(
                default=True,
                help_text="False for a seat made from a list, until its code is first used.",
            ),
        ),
        migrations.AlterField(
            model_name="assignment",
            name="given",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AlterField(
            model_name="assignment",
            name="question_set",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="assignments",
                to="content.questionset",
            ),
        ),
        migrations.AlterField(
            model_name="assignment",
            name="school_class",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="assignments",
                to="classes.class",
            ),
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                (
                    "size",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="Its topics, if that is known."
                    ),
                ),
                (
                    "marked",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="Those that have a mark."
                    ),
                ),
                ("earned", models.FloatField(default=0, help_text="Up to 1 for each of them.")),
                ("finished", models.DateTimeField(null=True)),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="classes.assignment",
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="attempts",
                        to="core.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="core.player",
                    ),
                ),
                (
                    "pupil",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="attempts",
                        to="classes.pupil",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.AddField(
            model_name="mark",
            name="attempt",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="marks",
                to="classes.attempt",
            ),
        ),
    ]
