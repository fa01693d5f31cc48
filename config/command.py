"""The `parlor` command: Django's management commands, with `serve` as the default."""

import io
import os
import sys

import django
from django.core.management import execute_from_command_line
from django.db import OperationalError

from config.environment import BadSetting

HELP_FLAGS = {"-h", "--help"}
# These work on an empty data folder. `backup` and `restore` stay out, to be safe around an upgrade.
NEED_A_DATABASE = {
    "classroom",
    "cleanup",
    "createsuperuser",
    "export_questions",
    "import_questions",
    "serve",
}


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Commands print what editors wrote, which a Windows code page may not hold.
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in HELP_FLAGS):
        arguments.insert(0, "serve")
    try:
        django.setup()
        if arguments[0] in NEED_A_DATABASE and HELP_FLAGS.isdisjoint(arguments):
            from config.preparation import prepare_database  # needs the apps to be loaded

            prepare_database()
        execute_from_command_line(["parlor", *arguments])
    except BadSetting as error:
        sys.exit(f"parlor: {error}")
    except OperationalError as error:
        setting = "DATABASE_URL" if os.environ.get("DATABASE_URL") else "PARLOR_DATA_DIR"
        sys.exit(f"parlor: the database named by {setting} cannot be used: {error}")
