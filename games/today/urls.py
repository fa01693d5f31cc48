from games.core.urls import game_routes
from games.today import starting
from games.today.game import GAME

app_name = "today"
urlpatterns = game_routes(GAME, starting.lobby)
