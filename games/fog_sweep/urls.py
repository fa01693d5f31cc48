from django.urls import path

from games.core.urls import game_routes
from games.dailies.archive import archive
from games.facts.views import lobby
from games.fog_sweep.game import GAME

app_name = "fog_sweep"
urlpatterns = [
    *game_routes(GAME, lobby),
    path(f"{GAME.slug}/archive/", archive, {"game": GAME}, name="archive"),
]
