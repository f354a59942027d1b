"""Real mail servers on loopback: aiosmtpd takes what askfin sends, and pymap holds what vendors answer."""

import socket
import subprocess
import sys
import time
from email import message_from_bytes, policy
from email.message import EmailMessage

from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from imapclient import IMAPClient

HOST, USER, PASSWORD = "127.0.0.1", "payables", "a password"


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


def account(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == (USER.encode(), PASSWORD.encode()))


class Smtp:
    def __init__(self):
        self.letters, self.fault, self.port = [], None, free_port()
        self._server = Controller(self, HOST, self.port, authenticator=account, auth_require_tls=False)
        self._server.start()

    async def handle_DATA(self, server, session, envelope):
        """`fault` is a reply to give in place of taking the letter, or `hang up` after taking it."""
        fault, self.fault = self.fault, None
        if fault in (None, "hang up"):
            self.letters.append(message_from_bytes(envelope.content, policy=policy.default))
        if fault == "hang up":
            server.transport.abort()
        return fault or "250 OK"

    def stop(self):
        self._server.stop()


class Imap:
    def __init__(self):
        self.port = free_port()
        listening = ["--host", HOST, "--port", str(self.port), "--no-tls", "--no-service", "managesieve"]
        account = ["dict", "--demo-user", USER, "--demo-password", PASSWORD]
        self._process = subprocess.Popen(
            [sys.executable, "-c", "from pymap.main import main; main()", *listening, *account]
        )
        while self._process.poll() is None:
            try:
                return socket.create_connection((HOST, self.port)).close()
            except ConnectionRefusedError:
                time.sleep(0.05)
        raise RuntimeError("pymap did not start")

    def answer(self, letter, words, attachment=None, subtype="plain", **headers):
        reply = EmailMessage()
        usual = {
            "From": letter["To"],
            "Subject": f"Re: {letter['Subject']}",
            "In-Reply-To": letter["Message-ID"],
        }
        for name, value in (
            usual | {name.replace("_", "-"): value for name, value in headers.items()}
        ).items():
            reply[name] = value
        reply.set_content(words, subtype=subtype)
        if attachment:
            reply.add_attachment(attachment, maintype="application", subtype="pdf", filename="w9.pdf")
        with IMAPClient(HOST, self.port, ssl=False) as client:
            client.login(USER, PASSWORD)
            client.append("INBOX", reply.as_bytes())

    def stop(self):
        self._process.terminate()
        self._process.wait()
