"""A real SMTP server on loopback, which can be stopped and started again."""

import email
import email.policy
import re

from aiosmtpd.controller import Controller

from tests.support.services import free_port


class Letter:
    def __init__(self, envelope):
        self.to, self.raw = envelope.rcpt_tos, envelope.content
        self.headers = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.subject, self.text = self.headers["Subject"], self.headers.get_content()
        self.links = re.findall(r"https?://\S+", self.text)
        self.unsubscribe = self.headers["List-Unsubscribe"].strip("<>")

    def link(self, part):
        return next(link for link in self.links if part in link)


class MailServer:
    def __init__(self):
        self.port, self.received, self._running = free_port(), [], None
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.refusing = {}  # a reply, by recipient

    def start(self):
        self._running = Controller(
            self, hostname="127.0.0.1", port=self.port, server_hostname="test", ready_timeout=60
        )
        self._running.start()
        return self

    def stop(self):
        if self._running:
            self._running.stop()
        self._running = None

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address in self.refusing:
            return self.refusing[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.received.append(Letter(envelope))
        return "250 OK"
