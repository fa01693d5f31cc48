from django.db import migrations, models

from games.core.fields import PackedTextField


class Migration(migrations.Migration):
    dependencies = [("core", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                ("digest", models.CharField(max_length=16, primary_key=True, serialize=False)),
                ("text", models.TextField(help_text="JSON.")),
            ],
        ),
        # The columns stay as they are, so SQLite is spared copying the table.
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterField(
                    "match", "setup", PackedTextField(help_text="The deal as JSON, written once.")
                ),
                migrations.AlterField("match", "state", PackedTextField(help_text="JSON.")),
                migrations.AlterField(
                    "match", "log", PackedTextField(blank=True, help_text="One move a line.")
                ),
            ],
        ),
        migrations.AddField(
            "match", "opening", PackedTextField(help_text="The state as dealt.", null=True)
        ),
        migrations.AddField(
            "match", "ages", PackedTextField(help_text="The match's age at each move.", null=True)
        ),
    ]
