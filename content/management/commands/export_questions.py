from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from content.exchange.files import WRITERS
from content.exchange.moodle_export import TooLarge
from content.models import Question, QuestionSet
from content.spreadsheets.exporting import rows_of


class Command(BaseCommand):
    help = "Exports the site’s questions, and nobody’s own, as .xlsx, .csv, .tsv or Moodle .xml."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        write = WRITERS.get(file.suffix.lower().removeprefix("."))
        if not write:
            raise CommandError(f"The name {file.name} must end in .xlsx, .csv, .tsv or .xml.")
        questions = Question.objects.of_the_site()
        try:
            file.write_bytes(write(rows_of(questions, QuestionSet.objects.of_the_site())))
        except TooLarge as refusal:
            raise CommandError(str(refusal)) from None
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Exported {questions.count():,} questions to {file}.")
