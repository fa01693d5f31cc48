from django.apps import AppConfig


class FactsConfig(AppConfig):
    name = "games.facts"

    def ready(self) -> None:
        from content import uses
        from content.models import Fact
        from games.facts.editing import USE

        uses.register(Fact, USE)
