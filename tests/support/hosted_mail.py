"""Mail as a hosted provider serves it, on loopback: TLS only, with Microsoft's or NetEase's rules."""

import base64
import socket
import ssl
import threading
from contextlib import ExitStack, suppress
from socketserver import StreamRequestHandler, ThreadingTCPServer

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from flask import Flask, request

from bot.serve import WebServer
from tests.support.mail import HOST, PASSWORD, USER, Smtp, account, free_port

SENDER, TOKEN = "ap@example.com", "t" * 1500
XOAUTH2 = f"user={USER}\1auth=Bearer {TOKEN}\1\1".encode()
CLIENT = {"client_id": "app", "client_secret": "its secret"}
GRANTS = (
    {"grant_type": "client_credentials", "scope": "https://outlook.office365.com/.default"},
    {"grant_type": "refresh_token", "refresh_token": "a refresh token"},
)


class HostedMail(Smtp):
    """Takes tokens or passwords, never both. Its IMAP side is a front for `imap`, and demands `ID`."""

    def __init__(self, imap, folder, *, tokens, security="starttls"):
        self.letters, self.fault, self.sign_ins, self.tokens_given = [], None, 0, 0
        self.tokens, self.imap, self.mailbox_granted = tokens, imap, True
        authority, self.tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert(HOST).configure_cert(self.tls)
        authority.cert_pem.write_to_path(folder / "authority.pem")

        self._running = ExitStack()
        encrypted = (
            {"ssl_context": self.tls, "auth_require_tls": False}
            if security == "tls"
            else {"tls_context": self.tls, "require_starttls": True}
        )
        smtp = Controller(self, HOST, free_port(), authenticator=self._password, **encrypted)
        web = Flask(__name__)
        web.add_url_rule("/token", view_func=self._token, methods=["POST"])
        identity = WebServer(web, HOST, 0)
        for server in (smtp, identity):
            server.start()
            self._running.callback(server.stop)
        front = self._running.enter_context(_Front((HOST, 0), _Imap))
        front.provider = self
        threading.Thread(target=front.serve_forever, args=[0.01], daemon=True).start()
        self._running.callback(front.shutdown)

        oauth = {
            "TOKEN_URL": f"http://{HOST}:{identity.port}/token",
            **{k.upper(): v for k, v in CLIENT.items()},
        }
        mail = {"FROM": SENDER, "USER": USER, **(oauth if tokens else {"PASSWORD": PASSWORD})}
        self.environment = {
            "SSL_CERT_FILE": str(folder / "authority.pem"),
            "ASKFIN_SMTP_HOST": HOST,
            "ASKFIN_SMTP_PORT": str(smtp.port),
            "ASKFIN_SMTP_SECURITY": security,
            "ASKFIN_IMAP_HOST": HOST,
            "ASKFIN_IMAP_PORT": str(front.server_address[1]),
            **{f"ASKFIN_MAIL_{name}": value for name, value in mail.items()},
        }

    def stop(self):
        self._running.close()

    def takes(self, proof):
        self.sign_ins += 1
        return self.tokens and self.mailbox_granted and base64.b64decode(proof) == XOAUTH2

    async def auth_XOAUTH2(self, server, arguments):
        if self.takes(arguments[1]):
            return AuthResult(success=True)
        await server.challenge_auth('{"status": "401"}')
        return AuthResult(success=False, handled=False)

    async def handle_EHLO(self, server, session, envelope, hostname, responses):
        session.host_name = hostname
        server.command_size_limits["AUTH"] = server._reader._limit = 12_288  # RFC 4954's limit
        return responses

    async def handle_MAIL(self, server, session, envelope, address, options):
        if not session.authenticated or address != SENDER:
            return "554 5.2.252 SendAsDenied"
        envelope.mail_from = address
        return "250 OK"

    def _password(self, *given):
        self.sign_ins += 1
        return AuthResult(success=not self.tokens and account(*given).success, handled=False)

    def _token(self):
        if request.form.to_dict() not in [CLIENT | grant for grant in GRANTS]:
            return {"error": "invalid_client"}, 401
        self.tokens_given += 1
        return {"access_token": TOKEN, "token_type": "Bearer", "expires_in": 3599}


class _Front(ThreadingTCPServer):
    daemon_threads = True

    def get_request(self):
        connection, address = super().get_request()
        return self.provider.tls.wrap_socket(connection, server_side=True), address


class _Imap(StreamRequestHandler):
    def handle(self):
        provider, named = self.server.provider, False
        with socket.create_connection((HOST, provider.imap.port)) as behind, suppress(OSError):
            replies = behind.makefile("rb")
            self.wfile.write(replies.readline())
            for line in self.rfile:
                tag, command = line.split()[:2]
                named |= command == b"ID"
                if command == b"AUTHENTICATE":
                    self.wfile.write(b"+ \r\n")
                    if not provider.takes(self.rfile.readline()):
                        self.wfile.write(tag + b" NO AUTHENTICATE failed.\r\n")
                        continue
                    line = tag + f' LOGIN {USER} "{PASSWORD}"\r\n'.encode()
                elif command == b"LOGIN":
                    provider.sign_ins += 1
                    if provider.tokens:
                        self.wfile.write(tag + b" NO LOGIN failed.\r\n")
                        continue
                elif command in (b"SELECT", b"EXAMINE") and not named:
                    self.wfile.write(tag + b" NO EXAMINE Unsafe Login.\r\n")
                    continue
                behind.sendall(line)
                for reply in replies:
                    self.wfile.write(reply)
                    if reply.startswith(tag):
                        break
