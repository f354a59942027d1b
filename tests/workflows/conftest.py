import base64
import shutil
from datetime import timedelta

import pytest

from admin.publish import load
from core.settings import Settings
from core.store import Store
from tests.support import mail
from tests.support.chat import TODAY, Chat, demo_copy
from tests.support.office import Clock, FinanceSystem, Office, blank_w9


@pytest.fixture(scope="session")
def loaded(tmp_path_factory):
    """Harborline with a blank W-9, and a home that holds it. Tests take copies."""
    folder, home = demo_copy(tmp_path_factory.mktemp("folder")), tmp_path_factory.mktemp("home")
    (folder / "forms" / "fw9.pdf").write_bytes(blank_w9())
    with (folder / "documents.csv").open("a") as register:
        register.write("forms/fw9.pdf,Form W-9,,,,,,,\n")
    store = Store.open(Settings(home=home, database_url=None), Clock(TODAY["harborline"] - timedelta(days=1)))
    load(store, folder, "test")
    store.db.close()
    return folder, home


@pytest.fixture
def folder(loaded, tmp_path):
    return shutil.copytree(loaded[0], tmp_path / "folder")


@pytest.fixture
def office(request, loaded, folder, monkeypatch):
    """On SQLite, unless the test is marked `on_each_database`."""
    if getattr(request, "param", "sqlite") == "postgresql":
        monkeypatch.setenv("ASKFIN_DATABASE_URL", request.getfixturevalue("postgres_url"))
    else:
        shutil.copytree(loaded[1], Settings().home)
    store = Store.open(Settings(), Clock(TODAY["harborline"]))
    chat = Chat(store, folder=folder)
    yield Office(chat)
    chat.assistant.close()
    store.db.close()


@pytest.fixture
def finance(monkeypatch):
    system = FinanceSystem()
    system.secret = base64.b64encode(b"k" * 32).decode()
    monkeypatch.setenv("ASKFIN_WEBHOOK_URL", f"http://127.0.0.1:{system.server_port}/requests")
    monkeypatch.setenv("ASKFIN_WEBHOOK_SECRET", system.secret)
    yield system
    system.shutdown()
    system.server_close()


@pytest.fixture
def smtp(monkeypatch):
    server = mail.Smtp()
    for name, value in {
        "SMTP_HOST": mail.HOST,
        "SMTP_PORT": server.port,
        "SMTP_SECURITY": "none",
        "MAIL_FROM": "Payables <ap@example.com>",
    }.items():
        monkeypatch.setenv(f"ASKFIN_{name}", str(value))
    yield server
    server.stop()


@pytest.fixture(scope="session")
def imap_server():
    server = mail.Imap()
    yield server
    server.stop()


@pytest.fixture
def imap(imap_server, monkeypatch):
    settings = {
        "IMAP_HOST": mail.HOST,
        "IMAP_PORT": imap_server.port,
        "IMAP_SECURITY": "none",
        "MAIL_USER": mail.USER,
        "MAIL_PASSWORD": mail.PASSWORD,
    }
    for name, value in settings.items():
        monkeypatch.setenv(f"ASKFIN_{name}", str(value))
    return imap_server
