import os
import shutil
from contextlib import ExitStack

import pytest

from tests.hosting.servers import WITHOUT_SYNC, Site, postgres_programs, running_postgres


def need(program, name):
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return program


@pytest.fixture(scope="session")
def prepared(tmp_path_factory):
    """A data folder, migrated and with its static files compressed, for other sites to copy."""
    with Site(tmp_path_factory.mktemp("first") / "data") as site:
        return site.start(workers=1).folder


@pytest.fixture
def new_site(tmp_path, prepared):
    with ExitStack() as stack:

        def new_site(name="data", *, is_empty=False, **settings):
            shutil.copytree(prepared / "static", tmp_path / name / "static")
            if not is_empty and "DATABASE_URL" not in settings:
                for file in prepared.glob("parlor.sqlite3*"):
                    shutil.copy(file, tmp_path / name)
            return stack.enter_context(Site(tmp_path / name, **settings))

        yield new_site


@pytest.fixture
def postgres():
    need(postgres_programs(), "PostgreSQL")
    with running_postgres(WITHOUT_SYNC) as postgres:
        yield postgres


@pytest.fixture(params=["SQLite", "PostgreSQL"])
def site(request, new_site):
    if request.param == "SQLite":
        return new_site().start()
    return new_site(DATABASE_URL=request.getfixturevalue("postgres").url).start()
