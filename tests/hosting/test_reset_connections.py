"""A visitor who drops the connection just after asking is no fault of the server's."""

import socket
import struct
import time

import psutil
import pytest

from tests.support.clients import eventually

RESET_ON_CLOSE = struct.pack("ii", 1, 0)


@pytest.mark.slow
def test_connections_that_are_reset_leave_no_traceback_and_no_open_socket(own_server):
    assert own_server.health()[0] == 200
    for number in range(600):
        with socket.create_connection(("127.0.0.1", own_server.port)) as visitor:
            if number % 2:
                visitor.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, RESET_ON_CLOSE)
            time.sleep(number % 3 / 500)
            visitor.sendall(b"GET /robots.txt HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
            time.sleep(number % 7 / 2000)
    assert own_server.health()[0] == 200
    assert "Traceback" not in own_server.log.read_text()
    server = psutil.Process(own_server.process.pid)
    # What remains is the listening socket, and the connection that asked for its health.
    eventually(lambda: len(server.net_connections()) <= 2)
