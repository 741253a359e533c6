"""A stand-in, on loopback, for a tunnel that holds the reply to a GET until it ends."""

import threading
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class _Relay(BaseHTTPRequestHandler):
    def do_GET(self):
        with self._asked() as reply:
            body = reply.read()
            self._send_head(reply)
            self.wfile.write(body)

    def do_POST(self):
        with self._asked() as reply:
            self._send_head(reply)
            # In small pieces, which cut events and letters in two as a network may.
            while piece := reply.read1(61):
                self.wfile.write(piece)

    @contextmanager
    def _asked(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        with closing(HTTPConnection("127.0.0.1", self.server.leads_to)) as onward:
            onward.request(self.command, self.path, body or None, dict(self.headers))
            yield onward.getresponse()

    def _send_head(self, reply):
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() != "transfer-encoding":
                self.send_header(name, value)
        self.end_headers()

    def handle(self):
        with suppress(OSError, HTTPException):  # The page or the server has gone.
            super().handle()


class _Tunnel(ThreadingHTTPServer):
    request_queue_size = 100
    leads_to = None


@contextmanager
def quick_tunnel():
    """Yields the tunnel. Set its `leads_to` to the port of a server."""
    with _Tunnel(("127.0.0.1", 0), _Relay) as tunnel:
        threading.Thread(target=tunnel.serve_forever, daemon=True).start()
        try:
            yield tunnel
        finally:
            tunnel.shutdown()
