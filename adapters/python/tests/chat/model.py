"""A stand-in for a language model's server, on loopback, and other helpers of the chat tests."""

import json
import select
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATIENCE = 120
HOLD = object()
"""In a script: sends no more until `go_on` is set, or the client hangs up."""


def delta(text):
    return b"data: %b\r\n\r\n" % json.dumps({"choices": [{"delta": {"content": text}}]}, ensure_ascii=False).encode()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        server.requests.append(
            (self.path, self.headers, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        )
        script = server.scripts.pop(0)
        self.send_response(server.status)
        for header in server.headers.items():
            self.send_header(*header)
        self.end_headers()
        with suppress(ConnectionError):
            for step in script:
                if step is not HOLD:
                    self.wfile.write(delta(step) if isinstance(step, str) else step)
                    continue
                server.holding.set()
                while not server.go_on.is_set():
                    if select.select([self.connection], [], [], 0.02)[0]:
                        return server.hung_up.set()
            self.wfile.write(server.ending)

    def log_message(self, *_):
        pass


@contextmanager
def model(*scripts, status=200, headers=None, ending=b"data: [DONE]\n\n"):
    """Each script answers one request: texts as chunks of a completion, and bytes as they are."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.scripts, server.status, server.ending, server.requests = list(scripts), status, ending, []
        server.headers = headers or {"Content-Type": "text/event-stream"}
        server.go_on, server.holding, server.hung_up = threading.Event(), threading.Event(), threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.go_on.set()
            server.shutdown()


def smiling_face():
    """A camera's frame, from a photograph that comes with scikit-image. The face is on the left."""
    from skimage import data

    return data.astronaut()[:300, 130:]


def said(conversation, text):
    return " ".join(sentence.text for sentence in conversation.reply(text))
