"""A real SMTP server on loopback, which can also refuse and hang."""

import asyncio
import email
import email.policy

import pytest
from aiosmtpd.controller import Controller

from tests.support.server import free_port


class MailServer:
    """`fault` is None, "refuses the recipient", "refuses the message" or "hangs"."""

    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.fault = None
        self.received = []

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.fault == "hangs":
            await asyncio.Event().wait()
        if self.fault == "refuses the recipient":
            return f"554 5.7.1 <{address}>: Relay access denied"
        if address.startswith("mistyped@"):
            return f"550 5.1.1 <{address}>: No such mailbox"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.fault == "refuses the message":
            return "554 Transaction failed"
        text = envelope.content.replace(b"\r\n", b"\n")
        self.received.append(email.message_from_bytes(text, policy=email.policy.default))
        return "250 OK"


@pytest.fixture
def smtp(settings):
    """This process sends its mail there too."""
    server = MailServer()
    controller = Controller(server, hostname="127.0.0.1", port=server.port)
    controller.start()
    settings.EMAIL_URL = server.url
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    yield server
    controller.stop()
