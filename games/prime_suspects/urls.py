from games.core.urls import game_routes
from games.prime_suspects.game import GAME

app_name = "prime_suspects"
urlpatterns = game_routes(GAME)
