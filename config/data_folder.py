"""Keeps the data folder usable by the service, when root runs a command on it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

OWN_NAMES = ("database.lock", "parlor.sqlite3", "secret-key", "static")  # and what starts so


@contextmanager
def kept_for_its_owner(folder: Path) -> Iterator[None]:
    """Afterwards, gives the folder's owner what root has made of the site's own files.

    Becoming that user beforehand would put root's backups and spreadsheets out of reach.
    """
    try:
        yield
    finally:
        if sys.platform != "win32" and os.geteuid() == 0 and (owner := folder.stat()).st_uid:
            # By descriptor and through no link, as the owner could point one at root's own files.
            for place, folders, files, descriptor in os.fwalk(folder):
                if Path(place) == folder:
                    folders[:] = [name for name in folders if name == "static"]
                    files = [name for name in files if name.startswith(OWN_NAMES)]
                for name in folders + files:
                    _give(name, descriptor, owner)


def _give(name: str, folder: int, owner: os.stat_result) -> None:
    with suppress(FileNotFoundError):  # SQLite's log comes and goes
        found = os.stat(name, dir_fd=folder, follow_symlinks=False)
        if found.st_uid == 0:
            os.chown(name, owner.st_uid, owner.st_gid, dir_fd=folder, follow_symlinks=False)
