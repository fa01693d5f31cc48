from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "games.live"

    def ready(self) -> None:
        from games.core import merging
        from games.live import seating

        merging.merging.connect(seating.keep_one_seat_a_room)
