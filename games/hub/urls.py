from django.urls import path

from games.hub import home

app_name = "hub"
urlpatterns = [
    path("", home.home, name="home"),
]
