from django.urls import path

from games.core.urls import game_routes
from games.prime_factor import views
from games.prime_factor.game import GAME

app_name = "prime_factor"
urlpatterns = [
    *game_routes(GAME),
    path("prime-factor/guide/", views.guide, name="guide"),
    path("prime-factor/practice/", views.practice, name="practice"),
]
