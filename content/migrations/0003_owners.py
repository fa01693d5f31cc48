"""Questions and sets gain owners, and each version of a set its questions."""

import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0002_written_questions"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="historicalquestion",
            name="is_withheld",
            field=models.BooleanField(
                default=False,
                help_text="It was in a private set that has been deleted.",
                verbose_name="keep it out of the public game",
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="owner",
            field=models.ForeignKey(
                blank=True,
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="historicalquestionset",
            name="owner",
            field=models.ForeignKey(
                blank=True,
                db_constraint=False,
                null=True,
                on_delete=django.db.models.deletion.DO_NOTHING,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="historicalquestionset",
            name="recorded_questions",
            field=models.TextField(blank=True, null=True, verbose_name="questions"),
        ),
        migrations.AddField(
            model_name="question",
            name="is_withheld",
            field=models.BooleanField(
                default=False,
                help_text="It was in a private set that has been deleted.",
                verbose_name="keep it out of the public game",
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="owner",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="questionset",
            name="owner",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="questionset",
            name="recorded_questions",
            field=models.TextField(blank=True, null=True, verbose_name="questions"),
        ),
        migrations.AddField(
            model_name="upload",
            name="is_for_the_site",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="historicalquestion",
            name="code",
            field=models.CharField(
                blank=True,
                help_text="Importing a row with this code updates this question. Leave it blank to have one made.",
                max_length=60,
            ),
        ),
        migrations.AlterField(
            model_name="historicalquestionset",
            name="name",
            field=models.CharField(
                max_length=80,
                validators=[
                    django.core.validators.RegexValidator(
                        "[|]",
                        "Leave out “|”: in a spreadsheet it separates the names of sets.",
                        inverse_match=True,
                    ),
                    django.core.validators.RegexValidator(
                        "[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\ufffd-\\uffff]",
                        "This holds a damaged or unprintable character. Type it again.",
                        inverse_match=True,
                    ),
                ],
            ),
        ),
        migrations.AlterField(
            model_name="historicalquestionset",
            name="private",
            field=models.BooleanField(
                default=False,
                help_text="For the public bank. Only editors then see it, and its link cannot be guessed.",
                verbose_name="keep its questions out of the public game",
            ),
        ),
        migrations.AlterField(
            model_name="question",
            name="code",
            field=models.CharField(
                blank=True,
                help_text="Importing a row with this code updates this question. Leave it blank to have one made.",
                max_length=60,
            ),
        ),
        migrations.AlterField(
            model_name="questionset",
            name="name",
            field=models.CharField(
                max_length=80,
                validators=[
                    django.core.validators.RegexValidator(
                        "[|]",
                        "Leave out “|”: in a spreadsheet it separates the names of sets.",
                        inverse_match=True,
                    ),
                    django.core.validators.RegexValidator(
                        "[\\x00-\\x08\\x0b-\\x1f\\x7f-\\x9f\\ufffd-\\uffff]",
                        "This holds a damaged or unprintable character. Type it again.",
                        inverse_match=True,
                    ),
                ],
            ),
        ),
        migrations.AlterField(
            model_name="questionset",
            name="private",
            field=models.BooleanField(
                default=False,
                help_text="For the public bank. Only editors then see it, and its link cannot be guessed.",
                verbose_name="keep its questions out of the public game",
            ),
        ),
        migrations.AddConstraint(
            model_name="question",
            constraint=models.UniqueConstraint(
                fields=("owner", "code"), name="one_code_of_an_owner"
            ),
        ),
        migrations.AddConstraint(
            model_name="question",
            constraint=models.UniqueConstraint(
                condition=models.Q(("owner", None)), fields=("code",), name="one_code_of_the_site"
            ),
        ),
        migrations.AddConstraint(
            model_name="questionset",
            constraint=models.UniqueConstraint(
                fields=("owner", "name"), name="one_set_name_of_an_owner"
            ),
        ),
        migrations.AddConstraint(
            model_name="questionset",
            constraint=models.UniqueConstraint(
                condition=models.Q(("owner", None)),
                fields=("name",),
                name="one_set_name_of_the_site",
            ),
        ),
    ]
