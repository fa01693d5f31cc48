"""The session engine: Django's database sessions, aware of the player that they hold."""

from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.sessions.backends import db
from django.utils import timezone

from games.core.models import Session

PLAYER_KEY = "player"


def is_due_for_renewal(expires: datetime, now: datetime) -> bool:
    return expires - now <= timedelta(days=-1, seconds=settings.SESSION_COOKIE_AGE)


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
        self.is_due_for_renewal = is_due_for_renewal(row.expire_date, now)
        return self.decode(row.session_data)

    def create_model_instance(self, data: dict[str, Any]) -> Session:
        row = super().create_model_instance(data)
        assert isinstance(row, Session)
        row.player_id = data.get(PLAYER_KEY)
        return row

    def move_to(self, key: str) -> None:
        """As `cycle_key`, to a key of the caller's choosing."""
        data, old_key = dict(self.items()), self.session_key
        self._session_key, self._session_cache = key, data
        self.save(must_create=True)
        self.modified = True
        if old_key:
            self.delete(old_key)

    def take_up(self, key: str) -> None:
        """Becomes the stored session that has this key, and sends the browser its cookie."""
        self._session_key = key
        self._session_cache = self.load()
        self.modified = True

    def flush(self) -> None:
        """Signing in to or out of the admin flushes the session, and must not cost the player."""
        player_id = self.get(PLAYER_KEY)
        super().flush()
        if player_id:
            self[PLAYER_KEY] = player_id
