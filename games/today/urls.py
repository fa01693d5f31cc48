from games.core.urls import lobby_route
from games.today import starting
from games.today.game import GAME

app_name = "today"
urlpatterns = [lobby_route(GAME, starting.lobby)]
