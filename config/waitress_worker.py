"""Puts waitress in each of gunicorn's processes, since one alone would use only one core."""

import os
from threading import Thread

from gunicorn.workers.base import Worker

from config import servers


class WaitressWorker(Worker):
    def run(self) -> None:
        (listener,) = self.sockets
        server = servers.waitress_server(self.wsgi, listener.sock, servers.THREADS_PER_WORKER)
        loop = Thread(target=server.run, daemon=True)
        loop.start()
        while self.alive and loop.is_alive() and os.getppid() == self.ppid:
            self.notify()
            loop.join(timeout=0.5)
        server.task_dispatcher.shutdown()  # finishes the requests in hand
