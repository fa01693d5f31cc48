import django.core.validators
import django.db.models.deletion
from django.db import migrations, models

import content.models.sets


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="historicalquestion",
            name="also_1",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 1"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="also_2",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 2"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="also_3",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 3"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="also_4",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 4"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="also_5",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 5"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="bits",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="How many digits to show in binary. Typing 8 or 16 digits fills this in.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(16),
                ],
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="seconds",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Its time limit in live play, if it needs one of its own.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(3600),
                ],
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="why_1",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 1 is wrong"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="why_2",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 2 is wrong"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="why_3",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 3 is wrong"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="why_4",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 4 is wrong"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="why_5",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 5 is wrong"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="wrong_1",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 1"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="wrong_2",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 2"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="wrong_3",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 3"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="wrong_4",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 4"),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="wrong_5",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 5"),
        ),
        migrations.AddField(
            model_name="historicalquestionset",
            name="recorded_draws",
            field=models.TextField(blank=True, verbose_name="topics"),
        ),
        migrations.AddField(
            model_name="question",
            name="also_1",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 1"),
        ),
        migrations.AddField(
            model_name="question",
            name="also_2",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 2"),
        ),
        migrations.AddField(
            model_name="question",
            name="also_3",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 3"),
        ),
        migrations.AddField(
            model_name="question",
            name="also_4",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 4"),
        ),
        migrations.AddField(
            model_name="question",
            name="also_5",
            field=models.CharField(blank=True, max_length=120, verbose_name="also right 5"),
        ),
        migrations.AddField(
            model_name="question",
            name="bits",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="How many digits to show in binary. Typing 8 or 16 digits fills this in.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(16),
                ],
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="seconds",
            field=models.PositiveSmallIntegerField(
                blank=True,
                help_text="Its time limit in live play, if it needs one of its own.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(3600),
                ],
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="why_1",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 1 is wrong"),
        ),
        migrations.AddField(
            model_name="question",
            name="why_2",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 2 is wrong"),
        ),
        migrations.AddField(
            model_name="question",
            name="why_3",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 3 is wrong"),
        ),
        migrations.AddField(
            model_name="question",
            name="why_4",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 4 is wrong"),
        ),
        migrations.AddField(
            model_name="question",
            name="why_5",
            field=models.TextField(blank=True, max_length=300, verbose_name="why 5 is wrong"),
        ),
        migrations.AddField(
            model_name="question",
            name="wrong_1",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 1"),
        ),
        migrations.AddField(
            model_name="question",
            name="wrong_2",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 2"),
        ),
        migrations.AddField(
            model_name="question",
            name="wrong_3",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 3"),
        ),
        migrations.AddField(
            model_name="question",
            name="wrong_4",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 4"),
        ),
        migrations.AddField(
            model_name="question",
            name="wrong_5",
            field=models.CharField(blank=True, max_length=120, verbose_name="wrong card 5"),
        ),
        migrations.AddField(
            model_name="questionset",
            name="recorded_draws",
            field=models.TextField(blank=True, verbose_name="topics"),
        ),
        migrations.AlterField(
            model_name="historicalquestion",
            name="answer",
            field=models.CharField(max_length=120),
        ),
        migrations.AlterField(
            model_name="historicalquestion",
            name="answer_as",
            field=models.CharField(
                choices=[
                    ("decimal", "decimal"),
                    ("binary", "binary"),
                    ("hex", "hex"),
                    ("octal", "octal"),
                    ("ascii", "ASCII"),
                    ("letter", "letter"),
                    ("five-bit", "five-bit code"),
                    ("text", "text"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="question",
            name="answer",
            field=models.CharField(max_length=120),
        ),
        migrations.AlterField(
            model_name="question",
            name="answer_as",
            field=models.CharField(
                choices=[
                    ("decimal", "decimal"),
                    ("binary", "binary"),
                    ("hex", "hex"),
                    ("octal", "octal"),
                    ("ascii", "ASCII"),
                    ("letter", "letter"),
                    ("five-bit", "five-bit code"),
                    ("text", "text"),
                ],
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="TopicDraw",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "topic",
                    models.CharField(choices=content.models.sets.topic_choices, max_length=40),
                ),
                (
                    "difficulty",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("", "Rising"),
                            ("easy", "Easy"),
                            ("medium", "Medium"),
                            ("hard", "Hard"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "count",
                    models.PositiveSmallIntegerField(
                        default=5,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(30),
                        ],
                        verbose_name="how many",
                    ),
                ),
                (
                    "question_set",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="draws",
                        to="content.questionset",
                    ),
                ),
            ],
            options={
                "verbose_name": "topic",
                "ordering": ["pk"],
            },
        ),
    ]
