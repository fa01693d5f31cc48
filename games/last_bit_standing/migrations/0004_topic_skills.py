"""Makes room for the names of topics."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("last_bit_standing", "0003_device_rows_by_player"),
    ]

    operations = [
        migrations.AlterField(
            model_name="answer",
            name="family",
            field=models.CharField(max_length=40),
        ),
        migrations.AlterField(
            model_name="skill",
            name="family",
            field=models.CharField(max_length=40),
        ),
    ]
