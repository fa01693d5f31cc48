"""A browser without JavaScript, for tests that play through the real views."""

from bs4 import BeautifulSoup
from django.test import Client

from games.core import pipeline
from games.core.game import GAMES
from games.core.models import Match, Player


def soup(response):
    return BeautifulSoup(response.content, "html.parser")


class Visitor(Client):
    url = None

    def start(self, game, mode=None, **fields):
        response = self.post(f"/{game}/", fields | ({"mode": mode} if mode else {}))
        assert response.status_code == 303, soup(response).main.text
        self.url = response.url
        return self.match

    def send(self, *moves, seq=None, **fields):
        """Posts as the page's script does, and returns the answer, whatever its status."""
        data = {"seq": self.match.seq if seq is None else seq, "move": moves, **fields}
        return self.post(self.url, data, headers={"HX-Request": "true"})

    def play(self, *moves, **fields):
        """Makes moves that must be legal, and returns the part of the page that came back."""
        response = self.send(*moves, **fields)
        assert response.status_code == 200, soup(response).select_one("#notice")
        return soup(response)

    def page(self, url=None):
        response = self.get(url or self.url)
        assert response.status_code == 200
        return soup(response)

    @property
    def player(self):
        return Player.objects.get(pk=self.session["player"])

    @property
    def match(self):
        return Match.objects.get(pk=self.url.split("/")[-2])

    @property
    def setup(self):
        return self._turn().setup

    @property
    def state(self):
        return self._turn().after

    def _turn(self):
        match = self.match
        return pipeline.read(GAMES[match.game], match)
