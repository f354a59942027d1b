"""Letters and replies through a hosted mailbox, and what `askfin doctor` says of each broken setting."""

import certifi
import pytest
from click.testing import CliRunner

from bot.cli.main import askfin
from core import outbox
from tests.support.hosted_mail import HostedMail
from tests.support.mail import free_port
from tests.support.office import DENISE


@pytest.fixture
def hosted(imap_server, tmp_path, monkeypatch):
    def start(changes=None, **kind):
        started.append(provider := HostedMail(imap_server, tmp_path, **kind))
        for name, value in (provider.environment | (changes or {})).items():
            monkeypatch.setenv(name, value)
        return provider

    started = []
    yield start
    for provider in started:
        provider.stop()


def send_a_letter(office):
    office.say(DENISE, "Get a W-9 from Dana Harper")
    office.decide()
    office.decide()


def findings(*subjects):
    lines = CliRunner().invoke(askfin, ["doctor"], catch_exceptions=False).stdout.splitlines()
    return [line for line in lines if line.split()[1] in subjects]


@pytest.mark.parametrize(
    "kind",
    [
        {"tokens": True},
        {"tokens": True, "changes": {"ASKFIN_MAIL_REFRESH_TOKEN": "a refresh token"}},
        {"tokens": False, "security": "tls"},
    ],
    ids=["like Microsoft 365", "like Gmail", "like NetEase"],
)
def test_a_letter_leaves_and_its_reply_is_read(office, hosted, imap_server, finance, kind):
    provider = hosted(**kind)
    assert [line[:2] for line in findings("smtp", "imap", "webhook")] == ["ok"] * 3
    assert provider.letters == finance.requests == []
    send_a_letter(office)
    imap_server.answer(provider.letters[0], "Legal name: Dana Q. Harper")
    office.work()
    assert "Dana Q. Harper (from an email)" in office.shown
    assert provider.tokens_given == kind["tokens"]


def test_a_refused_sign_in_is_logged_and_not_tried_every_minute(office, hosted, finance, caplog):
    provider = hosted({"ASKFIN_MAIL_PASSWORD": "last year's"}, tokens=False)
    send_a_letter(office)
    tried = provider.sign_ins
    for _ in range(3):
        office.later(minutes=2)
    assert provider.sign_ins == tried and provider.letters == []
    assert all(f"The {protocol} server" in caplog.text for protocol in ("SMTP", "IMAP"))
    assert "ASKFIN_MAIL_PASSWORD" in caplog.text and "last year" not in caplog.text
    with office.store.db.read() as connection:
        assert [message.reason for message in outbox.troubled(connection)] == ["mail_sign_in_refused"]
    assert office.run.state == "stopped"


def test_a_letter_waits_for_a_server_that_is_away_and_the_log_says_so(
    office, hosted, finance, monkeypatch, caplog
):
    provider = hosted({"ASKFIN_SMTP_PORT": str(free_port())}, tokens=False)
    send_a_letter(office)
    assert "ASKFIN_SMTP_PORT" in caplog.text
    monkeypatch.setenv("ASKFIN_SMTP_PORT", provider.environment["ASKFIN_SMTP_PORT"])
    office.later(minutes=2)
    assert len(provider.letters) == 1


NO_OAUTH = {f"ASKFIN_MAIL_{name}": "" for name in ("TOKEN_URL", "CLIENT_ID", "CLIENT_SECRET")}


@pytest.mark.parametrize(
    ("changes", "failing", "remedy"),
    [
        (NO_OAUTH | {"ASKFIN_MAIL_PASSWORD": "a password"}, "smtp imap", "needs ASKFIN_MAIL_TOKEN_URL"),
        (NO_OAUTH | {"ASKFIN_MAIL_PASSWORD": "密码"}, "smtp imap", "ASKFIN_MAIL_PASSWORD"),
        ({"ASKFIN_MAIL_CLIENT_SECRET": "expired"}, "smtp imap", "invalid_client"),
        ({"ASKFIN_MAIL_USER": "another"}, "smtp imap", "Give the app access"),
        ({"SSL_CERT_FILE": certifi.where()}, "smtp imap", "SSL_CERT_FILE"),
        ({"ASKFIN_SMTP_SECURITY": "tls"}, "smtp", "ASKFIN_SMTP_SECURITY"),
        ({"ASKFIN_MAIL_FROM": "ceo@example.com"}, "smtp", "may send as it"),
        ({"ASKFIN_MAIL_CLIENT_ID": ""}, "actions", "ASKFIN_MAIL_CLIENT_ID"),
        ({"ASKFIN_WEBHOOK_SECRET": "c2hvcnQ="}, "actions", "openssl rand"),
        ({"ASKFIN_WEBHOOK_URL": "http://127.0.0.1:{port}/hook"}, "webhook", "Check ASKFIN_WEBHOOK_URL"),
        ({"ASKFIN_WEBHOOK_URL": "https://127.0.0.1:PORT/hook"}, "actions", "ASKFIN_WEBHOOK_URL"),
        ({"ASKFIN_SMTP_PORT": "587587"}, "actions", "ASKFIN_SMTP_PORT"),
        ({"ASKFIN_EXPORT_FOLDER": "{folder}/authority.pem/out"}, "export", "writable folder"),
    ],
)
def test_the_doctor_says_how_to_mend(hosted, finance, tmp_path, changes, failing, remedy):
    hosted(
        {name: value.format(port=free_port(), folder=tmp_path) for name, value in changes.items()},
        tokens=True,
    )
    failed = [
        line for line in findings("smtp", "imap", "webhook", "export", "actions") if line.startswith("FAIL")
    ]
    assert [line.split()[1] for line in failed] == failing.split()
    assert all(remedy in line for line in failed)
