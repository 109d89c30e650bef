"""The files that a host copies do what the site needs of them."""

import json
import re
import socket

import pytest

from tests.hosting.proxies import Nginx
from tests.support.server import ROOT, free_port


def test_compose_passes_on_every_setting_but_the_data_directory():
    known = json.loads((ROOT / "tests/release/surface/names.json").read_text())["settings"]
    passed = re.findall(r"^ +(\w+): \$\{\1:[-?]", (ROOT / "compose.yaml").read_text(), re.MULTILINE)
    assert set(passed) == set(known) - {"MASTERMIND_DATA_DIR"}


@pytest.mark.slow
def test_nginx_answers_on_ipv6(tmp_path):
    with Nginx(tmp_path / "proxy").start(free_port()) as proxy:
        assert proxy.http.get(f"http://[::1]:{proxy.plain_port}/").status_code == 301
        with socket.create_connection(("::1", proxy.port)) as plain:
            proxy.tls.wrap_socket(plain, server_hostname="localhost").close()
