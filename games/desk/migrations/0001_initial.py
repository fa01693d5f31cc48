from django.db import migrations, models

import games.desk.models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Invitation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "token",
                    models.CharField(
                        default=games.desk.models.generate_token, max_length=24, unique=True
                    ),
                ),
                ("note", models.CharField(blank=True, max_length=80, verbose_name="who it is for")),
                ("expires", models.DateTimeField(default=games.desk.models.default_expiry)),
                ("places", models.PositiveSmallIntegerField(default=50)),
                ("taken", models.PositiveSmallIntegerField(default=0)),
                ("is_withdrawn", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ["-pk"],
            },
        ),
    ]
