"""OpenID Connect: Sign in with Slack, or the company's own provider."""

import logging
from typing import Any
from urllib.parse import urlsplit

from flask import Flask
from flask.typing import ResponseReturnValue
from pydantic import SecretStr

from core.errors import UserError
from core.settings import Section

log = logging.getLogger(__name__)
SLACK = "https://slack.com"


class OidcSettings(Section):
    oidc_issuer: str = ""
    oidc_client_id: str = ""
    oidc_client_secret: SecretStr | None = None
    oidc_slack_team: str = ""


class Provider:
    def __init__(self, web: Flask, settings: OidcSettings) -> None:
        from authlib.integrations.flask_client import OAuth

        self._issuer, self._team = settings.oidc_issuer.rstrip("/"), settings.oidc_slack_team
        address = urlsplit(self._issuer)
        if address.scheme != "https" and address.hostname not in ("127.0.0.1", "localhost"):
            raise UserError("console.oidc_insecure")
        if not (settings.oidc_client_id and settings.oidc_client_secret):
            raise UserError("console.oidc_incomplete")
        if self._issuer == SLACK and not self._team:  # every workspace shares this issuer
            raise UserError("console.oidc_no_team")
        self._client = OAuth(web).register(
            "provider",
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret.get_secret_value(),
            server_metadata_url=f"{self._issuer}/.well-known/openid-configuration",
            client_kwargs={"scope": "openid email", "code_challenge_method": "S256", "default_timeout": 10},
        )

    def send_away(self, callback: str) -> ResponseReturnValue:
        try:
            redirect: ResponseReturnValue = self._client.authorize_redirect(callback)
        except (OSError, RuntimeError) as error:
            log.warning("the sign-in provider cannot be used: %s", error)
            raise UserError("console.oidc_unreachable") from None
        return redirect

    def proven_email(self) -> str | None:
        """Who came back. None unless the provider signed for an address that it has verified."""
        from authlib.common.errors import AuthlibBaseError
        from joserfc.errors import JoseError

        issuer = {"iss": {"essential": True, "values": [self._issuer, f"{self._issuer}/"]}}
        try:
            token = self._client.authorize_access_token(claims_options=issuer)
        except (AuthlibBaseError, JoseError, OSError, ValueError) as error:
            log.warning("a sign-in was refused: %s", type(error).__name__)
            return None
        claims: dict[str, Any] = token.get("userinfo", {})
        # Microsoft Entra says the same with a claim of its own.
        verified = claims.get("email_verified", claims.get("xms_edov")) in (True, "true")
        ours = not self._team or claims.get(f"{SLACK}/team_id") == self._team
        return claims.get("email") if verified and ours else None
