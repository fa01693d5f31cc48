"""The session engine: Django's database sessions, aware of the player that they hold."""

from datetime import timedelta
from typing import Any

from django.contrib.sessions.backends import db
from django.utils import timezone

from games.core.models import Session

PLAYER_KEY = "player"


class SessionStore(db.SessionStore):
    is_due_for_renewal = False

    @classmethod
    def get_model_class(cls) -> type[Session]:
        return Session

    def load(self) -> dict[str, Any]:
        now = timezone.now()
        try:
            row = Session.objects.get(pk=self.session_key, expire_date__gt=now)
        except (Session.DoesNotExist, ValueError):
            self._session_key = None
            return {}
        renewed = row.expire_date - timedelta(seconds=self.get_session_cookie_age())
        self.is_due_for_renewal = now - renewed >= timedelta(days=1)
        return self.decode(row.session_data)

    def create_model_instance(self, data: dict[str, Any]) -> Session:
        row = super().create_model_instance(data)
        assert isinstance(row, Session)
        row.player_id = data.get(PLAYER_KEY)
        return row

    def flush(self) -> None:
        """Signing in to or out of the admin flushes the session, and must not cost the player."""
        player_id = self.get(PLAYER_KEY)
        super().flush()
        if player_id:
            self[PLAYER_KEY] = player_id
