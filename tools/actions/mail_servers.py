"""Connects and signs in to the mailbox's two servers, with a password or an OAuth token (XOAUTH2)."""

import smtplib
import ssl
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib.metadata import version

import httpx
from cachetools import TLRUCache
from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError

from core.errors import UserError
from tools.actions.settings import ActionSettings

TIMEOUT = 20
_TOKEN_MARGIN_SECONDS = 300

_tokens: TLRUCache[ActionSettings, tuple[str, float]] = TLRUCache(4, lambda _, token, now: now + token[1])
_asking = threading.Lock()


class MailUnreachable(UserError):
    """It may pass. The message names the setting to check, and quotes nothing that the server said."""


class MailRefused(UserError):
    """It will not pass, and trying often could lock the account."""


@contextmanager
def smtp(settings: ActionSettings) -> Iterator[smtplib.SMTP]:
    address, trust = (settings.smtp_host, settings.smtp_port), _trust(settings.smtp_security)
    with ExitStack() as opened:
        with _explained(settings, "SMTP", *address):
            if settings.smtp_security == "tls":
                server: smtplib.SMTP = smtplib.SMTP_SSL(*address, timeout=TIMEOUT, context=trust)
            else:
                server = smtplib.SMTP(*address, timeout=TIMEOUT)
            opened.enter_context(closing(server))
            if settings.smtp_security == "starttls":
                server.starttls(context=trust)
            server.ehlo_or_helo_if_needed()
            if settings.mail_token_url:
                proof = f"user={settings.mail_user}\1auth=Bearer {_token(settings)}\1\1"
                # A challenge is the server's account of a refusal, and wants an empty reply.
                server.auth("XOAUTH2", lambda challenge=None: "" if challenge else proof)
            elif settings.mail_user:
                server.login(settings.mail_user, settings.mail_password.get_secret_value())
        yield server


@contextmanager
def inbox(settings: ActionSettings) -> Iterator[tuple[IMAPClient, int]]:
    """The inbox, open for reading only, and its UIDVALIDITY."""
    address, secure = (settings.imap_host, settings.imap_port), settings.imap_security
    trust = _trust(secure)
    with ExitStack() as opened:
        with _explained(settings, "IMAP", *address):
            server = IMAPClient(*address, ssl=secure == "tls", ssl_context=trust, timeout=TIMEOUT)
            opened.enter_context(server)
            if secure == "starttls":
                server.starttls(trust)
            if settings.mail_token_url:
                server.oauth2_login(settings.mail_user, _token(settings))
            else:
                server.login(settings.mail_user, settings.mail_password.get_secret_value())
            if server.has_capability("ID"):  # NetEase opens no folder for a client that has not named itself
                server.id_({"name": "askfin", "version": version("askfin")})
            validity = server.select_folder("INBOX", readonly=True)[b"UIDVALIDITY"]
        yield server, validity


@contextmanager
def _explained(settings: ActionSettings, protocol: str, host: str, port: int) -> Iterator[None]:
    server = {"protocol": protocol, "host": host, "port": port}
    try:
        yield
    except ssl.SSLCertVerificationError as error:
        raise MailUnreachable("mail.untrusted", audience=None, why=error.verify_message, **server) from None
    except (OSError, IMAPClientError, UnicodeEncodeError) as error:
        code = getattr(error, "smtp_code", 0)
        why = f"smtp_{code}" if code > 0 else type(error).__name__
        if not _is_refusal(error):
            raise MailUnreachable("mail.unreachable", audience=None, why=why, **server) from None
        with _asking:
            _tokens.pop(settings, None)
        key = "mail.token_refused" if settings.mail_token_url else "mail.password_refused"
        raise MailRefused(key, audience=None, why=why, **server) from None


def _is_refusal(error: Exception) -> bool:
    if isinstance(error, smtplib.SMTPAuthenticationError):
        return error.smtp_code >= 500
    if isinstance(error, LoginError):
        return "[UNAVAILABLE]" not in str(error)
    # A bare SMTPException says that the server offers no way to give a password.
    return isinstance(error, UnicodeEncodeError) or type(error) is smtplib.SMTPException


def _trust(security: str) -> ssl.SSLContext | None:
    """Reading the system's certificates is slow, so it is left undone where nothing is encrypted."""
    return None if security == "none" else ssl.create_default_context()


def _token(settings: ActionSettings) -> str:
    with _asking:
        if not (token := _tokens.get(settings)):
            token = _tokens[settings] = _new_token(settings)
        return token[0]


def _new_token(settings: ActionSettings) -> tuple[str, float]:
    """A token, and the seconds for which it will be used."""
    refresh_token = settings.mail_refresh_token.get_secret_value()
    grant = (
        {"grant_type": "refresh_token", "refresh_token": refresh_token}
        if refresh_token
        else {"grant_type": "client_credentials", "scope": settings.mail_scope}
    )
    client = {
        "client_id": settings.mail_client_id,
        "client_secret": settings.mail_client_secret.get_secret_value(),
    }
    try:
        response = httpx.post(settings.mail_token_url, data=grant | client, timeout=TIMEOUT)
        if response.status_code in (400, 401):
            raise MailRefused("mail.no_token", why=str(response.json().get("error"))[:40])
        given = response.raise_for_status().json()
        return given["access_token"], float(given.get("expires_in", 0)) - _TOKEN_MARGIN_SECONDS
    except (httpx.HTTPError, OSError, ValueError, KeyError) as error:
        raise MailUnreachable("mail.no_token", why=type(error).__name__) from None
