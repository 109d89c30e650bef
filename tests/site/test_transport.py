"""transport.py leans on parts of daphne, autobahn and Twisted that they do not promise to keep."""

import subprocess
import sys

# In a process of its own, since importing daphne installs a reactor.
PROBE = """
import inspect, socket
from daphne import http_protocol, server, ws_protocol
from autobahn.websocket.protocol import PreparedMessage
from twisted.internet import reactor, tcp

with socket.socket() as unconnected:
    connection = tcp.Connection(unconnected, None, reactor)
    connection.write(b"")
    assert (connection.dataBuffer, connection._tempDataLen, connection.TLS) == (b"", 0, False)
    connection.connected, connection.startWriting = True, lambda: None
    connection.write(b"abc")
    assert connection._tempDataLen == 3
assert bytes(PreparedMessage(b"a", False, False, True).payloadHybi) == b"\\x81\\x01a"
assert list(inspect.signature(server.Server.handle_reply).parameters)[1:] == ["protocol", "message"]
assert "WebRequest" in inspect.getsource(http_protocol.HTTPFactory.buildProtocol)
assert ws_protocol.WebSocketFactory.protocol is ws_protocol.WebSocketProtocol
assert "application_queue" in inspect.getsource(ws_protocol.WebSocketProtocol.onClose)
assert '["application_instance"] = ' in inspect.getsource(server.Server.create_application)
assert "self._dataReceived(data)" in inspect.getsource(ws_protocol.WebSocketProtocol.dataReceived)
assert "closeHandshakeTimeout" in ws_protocol.WebSocketProtocol.CONFIG_ATTRS_COMMON
for name in "serverSend serverClose sendCloseFrame onAutoPingTimeout dataReceived".split():
    assert callable(getattr(ws_protocol.WebSocketProtocol, name)), name
for name in "gotLength handleContentChunk requestReceived handle_reply".split():
    assert callable(getattr(http_protocol.WebRequest, name)), name
"""


def test_the_private_parts_are_where_we_left_them():
    done = subprocess.run([sys.executable, "-c", PROBE], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
