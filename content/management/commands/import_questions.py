from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from content.exchange.files import MOST_OF_ANY, read_table
from content.models import Status
from content.spreadsheets.errors import ImportRefused
from content.spreadsheets.importing import PlanOutdated
from content.spreadsheets.keys import READINGS, KeyUnclear
from content.spreadsheets.validation import validate_import


class Command(BaseCommand):
    help = "Imports questions from a sheet, Moodle XML, GIFT, Aiken or two columns of text."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument("--set", default="", metavar="NAME", help="put them all in this set")
        parser.add_argument("--dry-run", action="store_true", help="check, but change nothing")
        parser.add_argument(
            "--key", choices=READINGS, default="", help="how its answers point to their options"
        )
        parser.add_argument(
            "--keep-both",
            action="store_true",
            help="add a row whose prompt is in the set with other answers, and update nothing",
        )

    def handle(self, *args: Any, file: Path, dry_run: bool, **options: Any) -> None:
        try:
            with file.open("rb") as opened:
                table = read_table(file.name, opened.read(MOST_OF_ANY + 1), options["key"])
            while True:
                plan = validate_import(table, options["set"], keep_both=options["keep_both"])
                with suppress(PlanOutdated):
                    if not dry_run:
                        plan.write(file.name)
                    break
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except KeyUnclear as unclear:
            ways = "".join(
                f"\n  --key {it.name}: {it.meaning}." + f" Here, “{it.card}”." * bool(it.card)
                for it in unclear.offers
            )
            message = f"Nothing was imported from {file.name}.\n{unclear} Say which is meant:{ways}"
            raise CommandError(message) from None
        except ImportRefused as refusal:
            raise CommandError(f"Nothing was imported from {file.name}.\n{refusal}") from None
        for problem in plan.left_out:
            self.stdout.write(f"Left out: {problem}")
        for change in plan.by_prompt:
            self.stdout.write(
                f"Update: {plan.noun} {change.number} replaces the answers of “{change.before}”, "
                "which has its prompt. To add it instead, use --keep-both."
            )
        for warning in plan.warnings:
            self.stdout.write(f"Warning: {warning}")
        if dry_run:
            self.stdout.write(f"Nothing was written. The file would give {plan.summary}.")
            return
        self.stdout.write(f"Imported {file.name}: {plan.summary}.")
        for question_set in plan.sets.values():
            link = f"{settings.PARLOR_URL}{question_set.get_absolute_url()}"
            is_open = question_set.status == Status.PUBLISHED
            self.stdout.write(f"{question_set}: {link if is_open else 'not published, so no link'}")
