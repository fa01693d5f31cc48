from tests.today.sessions import clock  # noqa: F401
