"""Gives each seat a code, each player one seat in a class, and each pupil and account a name."""

from typing import Any

from django.conf import settings
from django.db import migrations, models
from django.db.models import OuterRef, Subquery, Value
from django.db.models.functions import Coalesce, Left

from games.classes.codes import generate_pupil_code


def fill_in(apps: Any, schema_editor: Any) -> None:
    pupil = apps.get_model("classes", "Pupil")
    first_seats: dict[Any, Any] = {}
    for seat in pupil.objects.order_by("number"):
        first = first_seats.setdefault((seat.school_class_id, seat.player_id), seat)
        first.code = generate_pupil_code()
        if first is not seat:
            first.at, first.present = min(first.at, seat.at), max(first.present, seat.present)
            seat.marks.update(pupil=first)
            seat.delete()
    pupil.objects.bulk_update(first_seats.values(), ["code", "at", "present"], batch_size=200)

    seats = pupil.objects.filter(player=OuterRef("pk")).order_by("at", "pk")
    users = apps.get_model(settings.AUTH_USER_MODEL).objects.filter(pk=OuterRef("user"))
    name = Coalesce(
        Subquery(seats.values("nickname")[:1]), Subquery(users.values("username")), Value("")
    )
    apps.get_model("core", "Player").objects.update(borrowed_name=Left(name, 24))
    # PostgreSQL alters no table that has checks pending.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("classes", "0001_initial"), ("core", "0004_a_browser_for_each_session")]
    operations = [
        migrations.AddField("pupil", "code", models.CharField(max_length=12, default="")),
        migrations.RunPython(fill_in, migrations.RunPython.noop),
        migrations.AlterField(
            "pupil",
            "code",
            models.CharField(
                max_length=12,
                unique=True,
                default=generate_pupil_code,
                help_text="Typed on the join page, it makes any browser this pupil.",
            ),
        ),
        migrations.AddConstraint(
            "pupil",
            models.UniqueConstraint(fields=("school_class", "player"), name="one_seat_a_class"),
        ),
    ]
