from django.urls import path

from games.core.urls import game_routes
from games.prime_factor.game import GAME
from games.prime_factor.views import guide, lobby, worksheet

app_name = "prime_factor"
urlpatterns = [
    *game_routes(GAME, lobby.lobby),
    path("prime-factor/guide/", guide.guide, name="guide"),
    path("prime-factor/practice/", lobby.practice, name="practice"),
    path("prime-factor/tables/", lobby.tables, name="tables"),
    path("prime-factor/worksheet/", worksheet.worksheet, name="worksheet"),
]
