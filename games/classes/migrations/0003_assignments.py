"""Lessons become assignments."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("classes", "0002_pupil_codes")]
    operations = [
        migrations.RemoveConstraint("lesson", "one_current_lesson"),
        migrations.RenameModel("Lesson", "Assignment"),
        migrations.RenameField("mark", "lesson", "assignment"),
    ]
