"""A stand-in for a push service, on loopback, that decrypts what it is sent."""

import json
import os
import ssl
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
import trustme
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class PushService(ThreadingHTTPServer):
    """Answers with each of `statuses` in turn, then with 201. A refusal has any `retry_after`."""

    def __init__(self, directory):
        super().__init__(("127.0.0.1", 0), Handler)
        authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        authority.cert_pem.write_to_path(directory / "ca.pem")
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.env = {
            "REQUESTS_CA_BUNDLE": str(directory / "ca.pem"),
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
        }
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.paths, self.messages, self.statuses = [], [], []
        self.headers, self.retry_after = [], None
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": public, "auth": self.auth}
        self.subscription = {
            "endpoint": f"https://127.0.0.1:{self.server_port}/send/abc",
            "keys": {
                name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()
            },
        }


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        status = service.statuses.pop(0) if service.statuses else 201
        service.paths.append(self.path)
        service.headers.append(self.headers)
        if status == 201 and self.headers["Authorization"].startswith("vapid t="):
            plain = http_ece.decrypt(body, private_key=service.key, auth_secret=service.auth)
            service.messages.append(json.loads(plain))
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        if status != 201 and service.retry_after:
            self.send_header("Retry-After", service.retry_after)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def service(tmp_path, settings, monkeypatch):
    """It is trusted by this process, and by any server that the test starts."""
    settings.PUSH_HOSTS = ["127.0.0.1"]
    with PushService(tmp_path) as running:
        threading.Thread(target=running.serve_forever, args=[0.01], daemon=True).start()
        for name, value in running.env.items():
            monkeypatch.setenv(name, value)
        yield running
        running.shutdown()
