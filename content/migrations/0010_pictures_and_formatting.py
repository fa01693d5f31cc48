import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("content", "0009_receipt"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="historicalquestion",
            name="formatted",
            field=models.BooleanField(
                default=False,
                help_text="\\( \\frac{3}{4} \\) is maths, and `x = 1` is code. A program goes between two lines of ```. This holds for cards and hints too.",
                verbose_name="draw maths and code",
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="picture",
            field=models.CharField(blank=True, max_length=50),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="picture_words",
            field=models.TextField(
                blank=True,
                help_text="For a pupil who cannot see it. Say what is needed, but not the answer.",
                max_length=300,
                verbose_name="the picture in words",
            ),
        ),
        migrations.AddField(
            model_name="historicalquestion",
            name="tolerance",
            field=models.CharField(
                blank=True,
                help_text="For a number: how far from the answer is still right, such as 0.05.",
                max_length=20,
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="formatted",
            field=models.BooleanField(
                default=False,
                help_text="\\( \\frac{3}{4} \\) is maths, and `x = 1` is code. A program goes between two lines of ```. This holds for cards and hints too.",
                verbose_name="draw maths and code",
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="picture",
            field=models.CharField(blank=True, max_length=50),
        ),
        migrations.AddField(
            model_name="question",
            name="picture_words",
            field=models.TextField(
                blank=True,
                help_text="For a pupil who cannot see it. Say what is needed, but not the answer.",
                max_length=300,
                verbose_name="the picture in words",
            ),
        ),
        migrations.AddField(
            model_name="question",
            name="tolerance",
            field=models.CharField(
                blank=True,
                help_text="For a number: how far from the answer is still right, such as 0.05.",
                max_length=20,
            ),
        ),
        migrations.CreateModel(
            name="Picture",
            fields=[
                ("name", models.CharField(max_length=50, primary_key=True, serialize=False)),
                ("data", models.BinaryField()),
                ("size", models.PositiveIntegerField(help_text="In bytes.")),
                ("added", models.DateTimeField()),
                ("seen_in_use", models.DateTimeField(help_text="By the cleanup.", null=True)),
                (
                    "added_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
