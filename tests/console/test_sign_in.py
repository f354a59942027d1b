import re
import subprocess
from datetime import timedelta
from urllib.parse import urljoin, urlsplit

import pytest
import requests
from click.testing import CliRunner
from sqlalchemy import select

from audit.log import parts
from bot.cli.main import askfin
from core.errors import UserError
from permissions.sessions import sessions
from tests.support.console import ADMIN, AUDITOR, EMPLOYEE, Console, edit, link_for
from tests.support.fake_provider import new_key
from tests.support.node import FOLDER as NODE
from tests.support.node import needs_node


def test_a_link_works_once_and_leads_to_the_page_that_was_wanted(on_both):
    link, first, second = link_for(on_both.store, AUDITOR), on_both.visit(), on_both.visit()
    assert first.get("/conversations?text=taxi").status_code == 401
    assert second.head(link).status_code == 200
    assert first.get(link).location == "/conversations?text=taxi"
    assert first.get("/conversations").status_code == 200
    assert (second.get(link).status_code, second.get("/conversations").status_code) == (401, 401)


def test_links_and_sessions_expire(shared):
    link, signed_in = link_for(shared.store, AUDITOR), shared.visit(AUDITOR)
    shared.store.clock.now += timedelta(minutes=10)
    assert (shared.visit().get(link).status_code, signed_in.get("/chat").status_code) == (401, 200)
    shared.store.clock.now += timedelta(hours=8)
    assert signed_in.get("/chat").status_code == 401


def test_signing_out_ends_a_copied_session_too(shared):
    owner, copy = shared.visit(EMPLOYEE), shared.visit()
    copy.set_cookie("askfin", owner.get_cookie("askfin").value)
    assert copy.get("/chat").status_code == 200
    owner.submit("/sign-out")
    assert (owner.get("/chat").status_code, copy.get("/chat").status_code) == (401, 401)


def test_losing_a_role_or_leaving_holds_on_the_next_request(console, folder):
    auditor, admin = console.visit(AUDITOR), console.visit(ADMIN)
    edit(folder / "people.csv", ",auditor,", ",,")
    edit(folder / "people.csv", "113270,yes", "113270,no")
    console.chat.load(folder)
    assert (auditor.get("/conversations").status_code, admin.get("/chat").status_code) == (403, 401)


def test_the_command_gives_links_to_active_employees_only(console):
    printed = CliRunner().invoke(askfin, ["console-link", f"{AUDITOR}@example.com"]).stdout.strip()
    assert printed.startswith("http://127.0.0.1:8470/sign-in/link/")
    assert console.visit().get(urlsplit(printed).path).status_code == 302
    refused = CliRunner().invoke(askfin, ["console-link", "jordan.pike@example.com"])
    assert (refused.exit_code, refused.stdout) == (1, "")


def test_the_bots_link_is_private_and_stored_nowhere(shared):
    answer = shared.chat.ask(EMPLOYEE, "send me a link to the console", channel="slack")
    path = urlsplit(answer.links[0].url).path
    assert answer.audience == {"person:E10"}
    with shared.store.db.read() as connection:
        stored = str([connection.execute(select(table)).all() for table in (parts, sessions)])
    assert path.rpartition("/")[2] not in stored
    assert "Ana Petrov" in shared.visit().get(path, follow_redirects=True).text
    assert not shared.chat.ask(EMPLOYEE, "send me a link to the console", channel="console").links


@pytest.mark.parametrize(
    "back", ["//example.com", "/\\example.com", "https://example.com", "/\t/example.com"]
)
def test_no_form_sends_the_visitor_to_another_site(shared, back):
    assert shared.visit(EMPLOYEE).submit("/language", language="en", back=back).history[0].location == "/"


def come_back(client):
    there = requests.get(client.get("/sign-in/provider").location, allow_redirects=False, timeout=10)
    return "/sign-in/callback?" + urlsplit(there.headers["Location"]).query


@pytest.mark.parametrize(
    ("claims", "status"),
    [
        ({}, 200),
        ({"email_verified": None, "xms_edov": True}, 200),
        ({"email_verified": None, "xms_edov": "1"}, 200),
        ({"email_verified": None, "xms_edov": "True"}, 200),
        ({"email_verified": None, "xms_edov": "0"}, 401),
        ({"email_verified": False}, 401),
        ({"email_verified": None}, 401),
        ({"email": None}, 401),
        ({"email": "jordan.pike@example.com"}, 401),
        ({"email": "nobody@example.com"}, 401),
        ({"aud": "another app"}, 401),
        ({"iss": "https://example.com"}, 401),
        ({"nonce": "another"}, 401),
        ({"exp": 1}, 401),
    ],
)
def test_only_a_sound_token_for_an_employee_signs_in(shared, provider, caplog, claims, status):
    client, provider.claims = Console(shared.chat).visit(), claims
    client.get(come_back(client))
    assert client.get("/chat").status_code == status
    assert ("a sign-in was refused" in caplog.text) == (status == 401) and "@" not in caplog.text


@pytest.mark.parametrize(
    ("signed", "told", "status"),
    [
        (None, {}, 302),
        (None, {"email_verified": False}, 401),
        (None, {"sub": "someone else"}, 401),
        (None, {"email": "nobody@example.com"}, 401),
        (False, {}, 401),
    ],
)
def test_userinfo_may_vouch_for_its_own_address_of_the_same_person(shared, provider, signed, told, status):
    client, provider.claims = Console(shared.chat).visit(), {"email_verified": signed}
    provider.userinfo = {"email": "ingrid.halvorsen@example.com", "email_verified": True, **told}
    assert client.get(come_back(client)).status_code == status


@needs_node
def test_sign_in_through_an_independent_provider(shared, monkeypatch):
    """Like Okta, it keeps `email_verified` out of the ID token. Unlike Slack, it demands PKCE."""
    callback = f"{shared.store.settings.console_url}/sign-in/callback"
    command = ["node", "provider.js", "askfin", "secret", callback, f"{AUDITOR}@example.com"]

    def sign_in(login):
        client, browser = Console(shared.chat).visit(), requests.Session()
        address, forms = (
            client.get("/sign-in/provider").location,
            [{"prompt": "login", "login": login}, {"prompt": "consent"}],
        )
        while not address.startswith(callback):
            form = forms.pop(0) if "/interaction/" in address else None
            reply = browser.request(
                "POST" if form else "GET", address, data=form, allow_redirects=False, timeout=10
            )
            address = urljoin(address, reply.headers["Location"])
        client.get(f"/sign-in/callback?{urlsplit(address).query}")
        return client.get("/conversations").status_code

    with subprocess.Popen(command, cwd=NODE, stdout=subprocess.PIPE, text=True) as server:
        try:
            issuer = next(line.strip() for line in server.stdout if line.startswith("http"))
            for name, value in {"ISSUER": issuer, "CLIENT_ID": "askfin", "CLIENT_SECRET": "secret"}.items():
                monkeypatch.setenv(f"ASKFIN_OIDC_{name}", value)
            assert [sign_in("verified"), sign_in("unverified")] == [200, 401]
        finally:
            server.kill()


def test_a_token_signed_by_another_key_is_refused(shared, provider):
    client, provider.signing_key = Console(shared.chat).visit(), new_key()
    assert client.get(come_back(client)).status_code == 401


def test_a_sign_in_ends_only_in_the_browser_that_began_it(shared, provider):
    console = Console(shared.chat)
    assert console.visit().get(come_back(console.visit())).status_code == 401


@pytest.mark.parametrize(("team", "status"), [("T1", 302), ("T2", 401), (None, 401)])
def test_another_slack_workspace_is_refused(shared, provider, monkeypatch, team, status):
    monkeypatch.setenv("ASKFIN_OIDC_SLACK_TEAM", "T1")
    provider.is_slack = True
    client, provider.claims = Console(shared.chat).visit(), {"https://slack.com/team_id": team}
    assert client.get(come_back(client)).status_code == status


@pytest.mark.parametrize(
    ("name", "value", "remedy"),
    [
        ("ISSUER", "https://slack.com", "SLACK_TEAM"),
        ("ISSUER", "http://example.com", "https://"),
        ("CLIENT_SECRET", "", "CLIENT_SECRET"),
    ],
)
def test_an_unsafe_provider_setting_stops_the_start(shared, provider, monkeypatch, name, value, remedy):
    monkeypatch.setenv(f"ASKFIN_OIDC_{name}", value)
    with pytest.raises(UserError, match=remedy):
        Console(shared.chat)


def test_a_provider_that_does_not_answer_is_named(shared, provider, monkeypatch):
    monkeypatch.setenv("ASKFIN_OIDC_ISSUER", f"{provider.url}/elsewhere")
    assert "did not answer" in Console(shared.chat).visit().get("/sign-in/provider").text


def test_the_doctor_checks_the_provider(provider, monkeypatch):
    def finding(issuer):
        said = (
            CliRunner()
            .invoke(askfin, ["doctor"], env={"ASKFIN_OIDC_ISSUER": issuer}, catch_exceptions=False)
            .stdout
        )
        return next(line for line in said.splitlines() if line[5:].startswith("sign-in"))

    assert re.match("ok .*/sign-in/callback", finding(provider.url))
    assert re.match("FAIL.*without /.well-known", finding(f"{provider.url}/.well-known/openid-configuration"))
    assert re.match("FAIL.*SLACK_TEAM", finding("https://slack.com"))
    for other in (["issuer"], {"issuer": provider.url}):
        with monkeypatch.context() as patch:
            patch.setattr(provider, "other_configuration", other)
            assert re.match("FAIL.*no valid configuration", finding(provider.url))
    monkeypatch.setenv("ASKFIN_OIDC_CLIENT_SECRET", "last year's")
    assert re.match("FAIL.*invalid_client.*CLIENT_SECRET", finding(provider.url))
    issuer = provider.url
    monkeypatch.setattr(provider, "url", f"{issuer}/{{tenantid}}")
    assert re.match("FAIL.*tenant's id", finding(issuer))
