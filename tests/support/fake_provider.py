"""An OpenID Connect provider on loopback, which signs in whoever it is told to."""

import time
from urllib.parse import unquote, urlencode

from authlib.oauth2.rfc7636 import create_s256_code_challenge
from flask import Flask, redirect, request
from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

from bot.serve import WebServer

CLIENT, SECRET = "askfin", "a secret"


def new_key():
    return RSAKey.generate_key(2048, {"kid": "first"})


class FakeProvider:
    """`claims` change the next token, and `signing_key` signs it. `userinfo` is what that endpoint adds."""

    def __init__(self):
        self.key = self.signing_key = new_key()
        self.claims, self.userinfo, self._asked = {}, {}, {}
        self.other_configuration = None
        web = Flask(__name__)
        web.add_url_rule("/.well-known/openid-configuration", view_func=self.configuration)
        web.add_url_rule("/keys", view_func=self.keys)
        web.add_url_rule("/authorize", view_func=self.authorize)
        web.add_url_rule("/token", view_func=self.token, methods=["POST"])
        web.add_url_rule("/userinfo", view_func=self.tell)
        self._server = WebServer(web, "127.0.0.1", 0)

    def __enter__(self):
        self._server.start()
        self.url = f"http://127.0.0.1:{self._server.port}"
        return self

    def __exit__(self, *_):
        self._server.stop()

    def configure(self, monkeypatch):
        self.claims, self.userinfo, self.signing_key, self.is_slack = {}, {}, self.key, False
        for name, value in {"ISSUER": self.url, "CLIENT_ID": CLIENT, "CLIENT_SECRET": SECRET}.items():
            monkeypatch.setenv(f"ASKFIN_OIDC_{name}", value)

    def configuration(self):
        if self.other_configuration is not None:
            return self.other_configuration
        paths = {"authorization_endpoint": "authorize", "token_endpoint": "token", "jwks_uri": "keys"}
        paths["userinfo_endpoint"] = "userinfo"
        return {"issuer": self.url, **{name: f"{self.url}/{path}" for name, path in paths.items()}}

    def keys(self):
        return KeySet([self.key]).as_dict(private=False)

    def authorize(self):
        self._asked["code"] = asked = request.args.to_dict()
        return redirect(f"{asked['redirect_uri']}?{urlencode({'code': 'code', 'state': asked['state']})}")

    def tell(self):
        return ({"sub": "1", **self.userinfo}, 200) if request.authorization.token == "token" else ({}, 401)

    def token(self):
        if (request.authorization.username, unquote(request.authorization.password)) != (CLIENT, SECRET):
            return {"error": "invalid_client"}, 401
        asked = self._asked.pop(request.form["code"], None)
        verifier = request.form.get("code_verifier")
        if self.is_slack and verifier and request.authorization:  # it takes one or the other
            return {"ok": False, "error": "invalid_arguments"}
        proven = self.is_slack or (asked and create_s256_code_challenge(verifier) == asked["code_challenge"])
        if not (asked and proven):
            return {"error": "invalid_grant"}, 400
        now = int(time.time())
        usual = {"iss": self.url, "sub": "1", "aud": CLIENT, "iat": now, "exp": now + 300}
        person = {"email": "Ingrid.Halvorsen@example.com", "email_verified": True}
        claims = {**usual, **person, "nonce": asked["nonce"], **self.claims}
        given = {name: value for name, value in claims.items() if value is not None}
        token = jwt.encode({"alg": "RS256", "kid": "first"}, given, self.signing_key)
        return {"access_token": "token", "token_type": "Bearer", "id_token": token}
