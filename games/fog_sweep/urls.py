from games.core.urls import game_routes
from games.fog_sweep.game import GAME

app_name = "fog_sweep"
urlpatterns = game_routes(GAME)
