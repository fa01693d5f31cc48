"""Gives each session a browser with one profile, and an end to any staff sign-in in it."""

from datetime import timedelta
from typing import Any

from django.db import migrations
from django.utils import timezone


def add_browsers(apps: Any, schema_editor: Any) -> None:
    browser, profile, player, session = (
        apps.get_model("core", name) for name in ("Browser", "Profile", "Player", "Session")
    )
    session.objects.update(staff_until=timezone.now() + timedelta(hours=12))
    session.objects.exclude(player__in=player.objects.all()).update(player=None)
    rows = list(session.objects.exclude(player=None).only("player"))
    for row, new in zip(rows, browser.objects.bulk_create(browser() for _ in rows), strict=True):
        row.browser = new
    session.objects.bulk_update(rows, ["browser"], batch_size=200)
    profile.objects.bulk_create(
        profile(browser_id=row.browser_id, player_id=row.player_id) for row in rows
    )
    # PostgreSQL lets no later migration in this transaction alter a table with checks pending.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("core", "0003_profiles")]
    operations = [migrations.RunPython(add_browsers, migrations.RunPython.noop)]
