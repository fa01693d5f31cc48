from django.urls import path

from games.core.urls import game_routes
from games.prime_suspects import views
from games.prime_suspects.game import GAME

app_name = "prime_suspects"
urlpatterns = [
    *game_routes(GAME, views.lobby),
    path(f"{GAME.slug}/archive/", views.past_dailies, name="archive"),
    path(f"{GAME.slug}/challenge/<uuid:match_id>/", views.challenge, name="challenge"),
]
