from django.urls import path

from games.core.urls import lobby_route
from games.dailies.archive import archive
from games.facts.views import lobby
from games.fog_sweep.game import GAME

app_name = "fog_sweep"
urlpatterns = [
    lobby_route(GAME, lobby),
    path(f"{GAME.slug}/archive/", archive, {"game": GAME}, name="archive"),
]
