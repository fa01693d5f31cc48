from django.urls import path

from games.live import views

app_name = "live"
urlpatterns = [path("live/<uuid:room_id>/", views.room_page, name="room")]
