from django.apps import AppConfig


class PrimeFactorConfig(AppConfig):
    name = "games.prime_factor"

    def ready(self) -> None:
        from games.classes import activities
        from games.core.game import register
        from games.prime_factor.activities import Drill
        from games.prime_factor.game import GAME

        register(GAME)
        activities.register(Drill())
