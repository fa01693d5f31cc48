"""How soon a class sees each question of a live round, and what an idle poll costs (Linux)."""

import asyncio
import time
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from tests.benchmarks.moves import Meter
from tests.hosting.classes import Teacher, play_round
from tests.hosting.robots import run
from tests.hosting.servers import Site, running_postgres
from tests.hosting.strategies import hook

QUESTIONS = 5
CLASSES_OF_30 = (10, 15, 20, 30)
LIMIT_SECONDS = 2


async def lesson(site, sizes):
    invitations = [site.run("invite").stdout for _ in sizes]
    classes = []
    for number, (size, invitation) in enumerate(zip(sizes, invitations, strict=True)):
        teacher = Teacher(site.port, seed=number)
        await teacher.sign_up(invitation, f"teacher{number}-{time.time_ns()}")
        await teacher.open_round(questions=QUESTIONS, seconds=60)
        pupils = await teacher.admit(size)
        for pupil in pupils:
            pupil.random.seed(f"{number} {pupil.nickname}")
        classes.append((teacher, pupils))
    rounds = await asyncio.gather(*(play_round(*each) for each in classes))
    return [wait for waits in rounds for wait in waits]


def report(name, waits):
    slow = quantiles(waits, n=20)[-1]
    figures = f"median {median(waits):.2f} s, 95% in {slow:.2f} s, worst {max(waits):.2f} s"
    print(f"  {name}: {figures}", flush=True)
    return slow


async def idle_poll_over_healthz(site):
    meter, teacher = Meter(site), Teacher(site.port)
    await teacher.sign_up(site.run("invite").stdout, "idle")
    await teacher.open_round(seconds=3600)
    (pupil,) = await teacher.admit(1)
    await teacher.press("start")
    await pupil.look()
    poll = f"{pupil.url}?version={hook(pupil.table, 'version')}&counts=1"
    for _ in range(2000):
        for path, status in ((poll, 204), ("/healthz", 200)):
            meter.begin(status)
            await pupil.expect(status, path)
    return mean(meter.costs[204][200:]) / mean(meter.costs[200][200:])


def main():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        postgres = {"DATABASE_URL": stack.enter_context(running_postgres()).url}
        for name, settings in (("PostgreSQL", postgres), ("SQLite", {})):
            site = stack.enter_context(Site(folder / name, **settings)).start(workers=1)
            print(f"  {name}, an idle poll over /healthz: {run(idle_poll_over_healthz(site)):.2f}")
            site.kill()
            site.start(workers=2, command="classroom")
            report(f"{name}, a class of 200", run(lesson(site, [200])))
        for count in CLASSES_OF_30:
            waits = run(lesson(site, [30] * count))
            if report(f"SQLite, {count} classes of 30", waits) > LIMIT_SECONDS:
                break
