"""The installation's one secret, kept outside the database, and the keys derived from it."""

import base64
import hmac
import os
import secrets
import tempfile
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from cryptography.fernet import Fernet

from core.settings import Settings

KEY_FILE = "audit.key"


class Keys:
    def __init__(self, secret: str) -> None:
        self.secret = secret

    @classmethod
    def of(cls, settings: Settings) -> "Keys":
        if settings.audit_key:
            return cls(settings.audit_key.get_secret_value())
        path = settings.home / KEY_FILE
        if not path.exists():
            create_once(path, secrets.token_hex(32))
        return cls(path.read_text("utf-8").strip())

    def derive(self, purpose: str) -> bytes:
        return hmac.digest(self.secret.encode(), purpose.encode(), "sha256")

    def sign(self, purpose: str, text: str) -> str:
        return hmac.digest(self.derive(purpose), text.encode(), "sha256").hex()

    def seal(self, text: str) -> str:
        return self._fernet.encrypt(text.encode()).decode()

    def unseal(self, token: str) -> str:
        return self._fernet.decrypt(token).decode()

    @cached_property
    def _fernet(self) -> Fernet:
        return Fernet(base64.urlsafe_b64encode(self.derive("seal")))


def create_once(path: Path, content: str) -> None:
    """Of two processes that start together, one wins and neither sees half a file."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", dir=path.parent) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            os.link(draft.name, path)
