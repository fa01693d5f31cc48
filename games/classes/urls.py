"""The routes of pupils' pages."""

from django.urls import path

from games.classes.views import joining, pupils

app_name = "classes"
urlpatterns = [
    path("join/", joining.join, name="join"),
    path("join/<str:code>/", joining.join, name="join"),
    path("class/", pupils.my_classes, name="mine"),
    path("class/assignments/<int:pk>/", pupils.assignment, name="assignment"),
    path("class/not-you/", pupils.not_you, name="not-you"),
]
