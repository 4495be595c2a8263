"""A push service on a loopback port, which also plays the browser that reads what is pushed."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, generate_private_key
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class PushService(HTTPServer):
    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.cardnight = server
        self.key, self.auth = generate_private_key(SECP256R1()), os.urandom(16)
        self.endpoint = f"http://127.0.0.1:{self.server_port}/push"
        self.status = 201
        #: The statuses of the next few answers, before it goes back to `status`.
        self.statuses = []
        self.retry_after = None
        self.posts = []

    @property
    def subscription(self):
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": public, "auth": self.auth}
        return {
            "endpoint": self.endpoint,
            "keys": {name: urlsafe_b64encode(keys[name]).decode() for name in keys},
        }

    def messages(self):
        """All that has been pushed, once nothing more is on its way."""
        self.cardnight.run(self.cardnight.service.notifier.finish_sending)
        return [
            json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))
            for _, body in self.posts
        ]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.posts.append((self.headers, self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(self.server.statuses.pop(0) if self.server.statuses else self.server.status)
        if self.server.retry_after is not None:
            self.send_header("Retry-After", self.server.retry_after)
        self.send_header("Location", f"{self.server.endpoint}/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def push_service(server, monkeypatch):
    """While it lasts, it is the only address to which the server may push."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with PushService(server) as service:
        monkeypatch.setattr(server.service.notifier, "is_allowed", service.endpoint.__eq__)
        threading.Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            service.shutdown()
