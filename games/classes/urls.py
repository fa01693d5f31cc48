"""The pupil's routes. The teacher's are in the admin."""

from django.urls import path

from games.classes import joining

app_name = "classes"
urlpatterns = [
    path("join/", joining.join, name="join"),
    path("join/<str:code>/", joining.join, name="join"),
    path("class/", joining.mine, name="mine"),
    path("class/not-you/", joining.not_you, name="not-you"),
]
