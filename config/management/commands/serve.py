from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from config import servers
from config.preparation import collect_static_files


class Command(BaseCommand):
    help = "Serves the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        servers.add_arguments(parser, bind="127.0.0.1:8000")

    def handle(self, *args: str, bind: servers.Address, workers: int, **options: Any) -> None:
        collect_static_files()
        listener = servers.listen(bind)
        url = settings.PARLOR_URL or f"http://{bind._replace(port=listener.getsockname()[1])}"
        self.stdout.write(
            f"Number Parlor is open at {url}/\n"
            f"Its data is in {settings.DATA_DIR}\n"
            "To make an editor, run `parlor createsuperuser` and sign in at /admin/\n"
            "Press Ctrl+C to close."
        )
        servers.run(listener, workers)
