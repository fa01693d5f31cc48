from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from content.models import Question
from content.spreadsheets.exporting import WRITERS, rows_of


class Command(BaseCommand):
    help = "Exports every question to an .xlsx, .csv or .tsv file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        write = WRITERS.get(file.suffix.lower().removeprefix("."))
        if not write:
            raise CommandError(f"The name {file.name} must end in .xlsx, .csv or .tsv.")
        try:
            file.write_bytes(write(rows_of(Question.objects.all())))
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Exported {Question.objects.count():,} questions to {file}.")
