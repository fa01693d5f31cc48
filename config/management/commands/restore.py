import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from config import backups


class Command(BaseCommand):
    help = "Brings a backup into an empty data folder."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: str, file: Path, **options: Any) -> None:
        database = backups.database_file('pg_restore --no-owner --dbname="$DATABASE_URL" FILE')
        # A write-ahead log left behind would be played over the restored file.
        if database.exists() or Path(f"{database}-wal").exists():
            raise CommandError(
                f"{database.parent} already holds a database, and nothing was changed. "
                "Move that folder aside, or set PARLOR_DATA_DIR to an empty one."
            )
        if not file.is_file():
            raise CommandError(f"There is no file {file}.")
        try:
            backups.restore(file, database)
        except sqlite3.DatabaseError as error:
            raise CommandError(f"{file} is not a whole Number Parlor backup: {error}") from None
        self.stdout.write(f"Restored into {database.parent}.")
