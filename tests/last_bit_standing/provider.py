"""A stand-in for the voice provider, on loopback."""

import json
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Semaphore, Thread, enumerate

AUDIO = b"ID3\x04\x00 a clip"


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        stand_in = self.server
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        stand_in.asked.append((self.path, self.headers["Authorization"], body))
        stand_in.arrivals.release()
        stand_in.answering.wait()
        headers = {"Content-Type": "audio/mpeg", "Content-Length": len(stand_in.audio)}
        with suppress(ConnectionError):
            self.send_response(stand_in.status)
            for name, value in (headers | stand_in.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(stand_in.audio)

    def log_message(self, *_):
        pass


def wait_for_purchases():
    for thread in enumerate():
        if thread.name == "voice":
            thread.join()


@contextmanager
def stand_in_provider(settings):
    """Clear its `answering` to make it hang."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.status, server.headers, server.audio = [], 200, {}, AUDIO
        server.arrivals, server.answering = Semaphore(0), Event()
        server.answering.set()
        settings.XAI_BASE_URL = f"http://127.0.0.1:{server.server_port}/v1"
        settings.XAI_API_KEY = "stand-in-key"
        Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.answering.set()
            wait_for_purchases()
            server.shutdown()
