from django.apps import AppConfig


class FogSweepConfig(AppConfig):
    name = "games.fog_sweep"

    def ready(self) -> None:
        from games.classes import activities
        from games.core.game import register
        from games.fog_sweep.game import GAME
        from games.fog_sweep.lesson import Sweep

        register(GAME)
        activities.register(Sweep())
