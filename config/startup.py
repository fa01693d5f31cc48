"""Migrates the database and collects static files at startup, one process at a time."""

import hashlib
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.transaction import atomic
from filelock import FileLock

from content.starter import load_starter_content

ADVISORY_LOCK = int.from_bytes(b"parlor")


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    if connection.vendor != "postgresql":
        with FileLock(settings.DATA_DIR / "database.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
    try:
        yield
    finally:
        connection.close()  # lets go of the lock


def _migrate() -> None:
    """In one transaction, so that an upgrade that is killed leaves the database as it was."""
    executor = MigrationExecutor(connection)
    is_behind = bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
    # SQLite can change a table only with these checks off, and cannot turn them off once inside.
    with connection.constraint_checks_disabled(), atomic() if is_behind else nullcontext():
        call_command("migrate", interactive=False, verbosity=0)


def prepare_database() -> None:
    with _one_at_a_time():
        _migrate()
        load_starter_content()


def collect_static_files() -> None:
    """Compressing takes seconds, so it is skipped if no source file has changed."""
    sources = hashlib.sha256()
    for finder in get_finders():
        for name, storage in sorted(finder.list([]), key=lambda found: found[0]):
            sources.update(name.encode() + Path(storage.path(name)).read_bytes())
    stamp = Path(settings.STATIC_ROOT) / f".collected-{sources.hexdigest()[:16]}"
    with FileLock(settings.DATA_DIR / "static.lock"):
        if not stamp.exists():
            # In a process of its own, or every worker would inherit the memory that it takes.
            collect = ["collectstatic", "--no-input", "--clear", "--verbosity=0"]
            subprocess.run([sys.executable, "-P", "-m", "django", *collect], check=True)
            stamp.touch()
