"""OpenID Connect: Sign in with Slack, or the company's own provider."""

import logging
from secrets import token_urlsafe
from typing import Any
from urllib.parse import urlsplit

from flask import Flask
from flask.typing import ResponseReturnValue
from pydantic import SecretStr

from core.errors import UserError
from core.settings import Section

log = logging.getLogger(__name__)
SLACK = "https://slack.com"
_CLIENT_REFUSED = (
    "invalid_client", "unauthorized_client", "access_denied", "bad_client_secret", "invalid_client_id",
)  # fmt: skip
"""The standard's error, and those that Keycloak, Auth0 and Slack give in its place."""

Claims = dict[str, Any]


class Unproven(Exception):
    """Why a sign-in was refused, for the log. It names nobody."""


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
        # Slack takes either a secret or PKCE, and an app that turns PKCE on becomes a public client.
        pkce = {} if self._team else {"code_challenge_method": "S256"}
        self._client = OAuth(web).register(
            "provider",
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret.get_secret_value(),
            server_metadata_url=f"{self._issuer}/.well-known/openid-configuration",
            client_kwargs={"scope": "openid email", "default_timeout": 10, **pkce},
        )

    def check(self) -> None:
        """Raises `UserError` if no sign-in could work."""
        from authlib.integrations.base_client.errors import MismatchingIssuerError

        try:
            configuration = self._client.load_server_metadata()
            for needed in ("authorization_endpoint", "token_endpoint", "jwks_uri"):
                urlsplit(configuration[needed])  # which raises unless it is there, and is an address
        except MismatchingIssuerError:
            raise UserError("serve.other_issuer", issuer=self._issuer) from None
        except (OSError, AttributeError, KeyError, TypeError, ValueError) as error:  # or some other JSON
            why = type(error).__name__ if isinstance(error, OSError) else "no valid configuration"
            raise UserError("serve.bad_provider", issuer=self._issuer, why=why) from None

    def check_client(self, callback: str) -> None:
        """Redeem a code that was never issued. The refusal says whether the code or the client was wrong."""
        from authlib.common.errors import AuthlibBaseError

        self.check()
        verifier = {} if self._team else {"code_verifier": token_urlsafe(48)}
        try:
            self._client.fetch_access_token(callback, code=token_urlsafe(), **verifier)
        except AuthlibBaseError as error:
            if error.error in _CLIENT_REFUSED:
                raise UserError("serve.bad_client", issuer=self._issuer, why=error.error) from None
        except (OSError, ValueError) as error:
            raise UserError("serve.bad_client", issuer=self._issuer, why=type(error).__name__) from None

    def send_away(self, callback: str) -> ResponseReturnValue:
        try:
            self.check()
            redirect: ResponseReturnValue = self._client.authorize_redirect(callback)
        except (UserError, RuntimeError) as error:
            log.warning("the sign-in provider cannot be used: %s", str(error))
            raise UserError("console.oidc_unreachable") from None
        return redirect

    def proven_email(self) -> str:
        """Who came back. Raises `Unproven` unless the provider vouches for a verified address."""
        from authlib.common.errors import AuthlibBaseError
        from joserfc.errors import JoseError

        issuer = {"iss": {"essential": True, "values": [self._issuer, f"{self._issuer}/"]}}
        try:
            token = self._client.authorize_access_token(claims_options=issuer)
            claims: Claims = token.get("userinfo", {})
            if not claims:
                raise Unproven("the provider sent no ID token")
            if self._team and claims.get(f"{SLACK}/team_id") != self._team:
                raise Unproven("it came from another Slack workspace than ASKFIN_OIDC_SLACK_TEAM")
            if not claims.get("email") or _verified(claims) is None:
                claims = self._userinfo(token, claims)
        except (AuthlibBaseError, JoseError, OSError, ValueError) as error:
            code = str(getattr(error, "error", ""))[:40]  # which a visitor can choose
            raise Unproven(code if code.isidentifier() else type(error).__name__) from None
        if not claims.get("email"):
            raise Unproven("the provider gave no email. Allow the scope `email`")
        if not _verified(claims):
            raise Unproven("the email is not marked verified, by `email_verified` or Entra's `xms_edov`")
        return str(claims["email"])

    def _userinfo(self, token: Claims, signed: Claims) -> Claims:
        """Okta, as the standard allows, says only here whether the address is verified."""
        if "userinfo_endpoint" not in self._client.load_server_metadata():
            return signed
        told: Claims = self._client.userinfo(token=token)
        return told if told.get("sub") == signed["sub"] else signed


def _verified(claims: Claims) -> bool | None:
    """Entra has a claim of its own, and may send it as text."""
    said = claims.get("email_verified", claims.get("xms_edov"))
    return None if said is None else str(said).lower() in ("true", "1")
