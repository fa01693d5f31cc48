from games.core.urls import game_routes
from games.facts.views import lobby
from games.fog_sweep.game import GAME

app_name = "fog_sweep"
urlpatterns = game_routes(GAME, lobby)
