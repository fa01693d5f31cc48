"""A teacher and her pupils as robots, in a live round on a real server."""

import asyncio
import csv
import io
import re

from tests.hosting.robots import Robot

PART = {"HX-Request": "true"}


def hook(page, name):
    found = re.search(rf'data-{name}="([^"]*)"', page)
    return found and found[1]


class Viewer(Robot):
    table = ""

    async def look(self):
        self.table = (await self.expect(200, self.url, **PART)).text
        return self.table

    async def press(self, move):
        seen = {"round": hook(self.table, "round"), "phase": hook(self.table, "phase")}
        self.table = (await self.expect(200, self.url, seen | {"move": move}, **PART)).text

    async def poll(self):
        """As the page does. True if it drew a new table."""
        counts = "&counts=1" * ("data-counts" in self.table)
        reply = await self.request(
            f"{self.url}?version={hook(self.table, 'version')}{counts}", **PART
        )
        assert reply.status in (200, 204), reply.status
        self.table = reply.text or self.table
        return reply.status == 200

    @property
    def stage(self):
        return int(hook(self.table, "round")), hook(self.table, "phase")


class Teacher(Viewer):
    async def sign_up(self, invitation, name="teacher"):
        path = re.sub("^https?://[^/]+", "", invitation.strip())
        await self.expect(200, path)
        await self.request(path, {"username": name, "password": "chalk and talk"})

    async def open_round(self, **terms):
        made = await self.expect(303, "/teach/classes/new/", {"name": "9B"})
        self.class_url = made.headers["location"]
        opened = await self.expect(
            303, f"{self.class_url}live/", {"plays": "topic:binary", **terms}
        )
        self.url = opened.headers["location"]
        self.code = hook(await self.look(), "class-code")

    async def admit(self, count, **how):
        pupils = [Pupil(next(self.ports), seed=number, **how) for number in range(count)]
        await asyncio.gather(*(pupil.join(self.code, f"P{n}") for n, pupil in enumerate(pupils)))
        return pupils

    @property
    def counts(self):
        """At a reveal, how many played each card that anyone did."""
        piles = re.findall(r'data-face="([^"]*)" data-count="(\d+)"', self.table)
        return {face: int(count) for face, count in piles if int(count)}

    async def scores(self):
        text = (await self.expect(200, f"{self.class_url}markbook.csv")).text
        return {row[1]: row[2] for row in list(csv.reader(io.StringIO(text)))[1:]}


class Pupil(Viewer):
    async def join(self, code, nickname):
        self.nickname = nickname
        await self.expect(200, "/join/")
        joined = await self.expect(303, "/join/", {"code": code, "nickname": nickname})
        self.url = joined.headers["location"]
        await self.look()

    async def play_any(self):
        """Returns the card's face."""
        cards = re.findall(r'value="(play:\d)"\s+data-face="([^"]*)"', self.table)
        move, face = self.random.choice(cards)
        await self.press(move)
        return face
