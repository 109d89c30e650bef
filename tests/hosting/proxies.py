"""Caddy and nginx on loopback, with the files in deploy/. Only names, ports and paths differ."""

import os
import shutil
import socket
import ssl
import subprocess

import httpx
import pytest

from tests.support.clients import TIMEOUT, eventually
from tests.support.server import ROOT, free_port


def documented(name, changes):
    text = (ROOT / "deploy" / name).read_text()
    for old, new in changes.items():
        assert old in text, old
        text = text.replace(old, new)
    return text


class Proxy:
    """To a `Client` it is a server."""

    def __init__(self, directory):
        self.program = shutil.which(self.name, path=f"{os.environ['PATH']}:/usr/sbin")
        if not self.program:
            pytest.skip(f"No {self.name}. Install it with: apt install {self.name}")
        self.directory, self.port = directory, free_port()
        self.url, self.ws_url = (f"{scheme}://localhost:{self.port}" for scheme in ("https", "wss"))
        self.log = directory / "proxy.log"
        directory.mkdir()

    def start(self, *ports):
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.directory))
        with self.log.open("a") as log:
            command = self.command([f"127.0.0.1:{port}" for port in ports])
            self.process = subprocess.Popen(command, env=homes, stdout=log, stderr=log)
        return self

    def __enter__(self):
        try:
            eventually(self._shakes_hands)
        except BaseException:
            self._stop()
            raise
        self.http = httpx.Client(verify=self.tls, trust_env=False, timeout=TIMEOUT)
        return self

    def __exit__(self, *_):
        self.http.close()
        self._stop()

    def _stop(self):
        self.process.terminate()
        self.process.wait()

    def _shakes_hands(self):
        assert self.process.poll() is None, self.log.read_text()
        try:
            self.tls = ssl.create_default_context(cafile=self.directory / self.authority)
            with socket.create_connection(("127.0.0.1", self.port)) as plain:
                self.tls.wrap_socket(plain, server_hostname="localhost").close()
        except OSError:
            return False
        return True


class Caddy(Proxy):
    name, authority = "caddy", "caddy/pki/authorities/local/root.crt"
    # Its own authority, trusted by nothing but the test, and no port but the site's.
    PRIVATE = """{
        admin off
        local_certs
        skip_install_trust
        ocsp_stapling off
        auto_https disable_redirects
        default_bind 127.0.0.1
        grace_period 1s
        # Errors"""

    def command(self, upstreams):
        changes = {
            "{\n\t# Errors": self.PRIVATE,
            "play.example.org": f"localhost:{self.port}",
            "127.0.0.1:8000": " ".join(upstreams),
        }
        (file := self.directory / "Caddyfile").write_text(documented("Caddyfile", changes))
        return [self.program, "run", "--config", file]


class Nginx(Proxy):
    name, authority = "nginx", "fullchain.pem"

    def command(self, upstreams):
        here, self.plain_port = self.directory, free_port()
        certify = (
            "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
            "-subj /CN=localhost -addext subjectAltName=DNS:localhost"
        )
        subprocess.run(certify.split(), cwd=here, check=True, capture_output=True)
        changes = {
            "127.0.0.1:8000": " max_fails=0; server ".join(upstreams),
            "listen 80": f"listen 127.0.0.1:{self.plain_port}",
            "listen [::]:80": f"listen [::1]:{self.plain_port}",
            "listen [::]:443": f"listen [::1]:{self.port}",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "/etc/letsencrypt/live/play.example.org": str(here),
            "/var/log/nginx/error.log": str(self.log),
            "play.example.org": "localhost",
        }
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {here}/{kind};" for kind in kinds)
        # What Debian's own file sets around ours, with its logs where the test can read them.
        (file := here / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {here}/pid; error_log {self.log}; events {{}}"
            f"http {{ access_log {self.log}; {scratch}\n{documented('nginx.conf', changes)} }}"
        )
        return [self.program, "-e", self.log, "-c", file]
