"""Visiting the real console as someone from a demo company."""

from flask.testing import FlaskClient
from lxml import html

from bot.console.app import create_console
from permissions.sessions import issue, new_token


def link_for(store, who):
    token = new_token()
    with store.db.write() as connection:
        issue(store, connection, "link", token, f"{who}@example.com")
    return f"/sign-in/link/{token}"


class Visitor(FlaskClient):
    def submit(self, path, **fields):
        """Send a form as a browser would, with its token, and follow it to the next page."""
        token = self.get("/sign-in").text.partition('name="csrf_token" value="')[2].partition('"')[0]
        return self.post(path, data={"csrf_token": token, **fields}, follow_redirects=True)

    def press(self, page, button, **typed):
        """Fill in the first form of a page that has this button, and press it."""
        pressed = html.fromstring(page.text).xpath("//button[normalize-space()=$label]", label=button)[0]
        form = next(pressed.iterancestors("form"))
        fields = {**dict(form.form_values()), **typed}
        fields |= {pressed.get("name"): pressed.get("value", "")} if pressed.get("name") else {}
        return self.post(pressed.get("formaction") or form.action, data=fields, follow_redirects=True)


def typed_in(page, name):
    """What each of a page's fields of this name holds."""
    fields = html.fromstring(page.text).xpath("//*[@name=$name]", name=name)
    return [(field.value or "").strip() for field in fields]


class Console:
    def __init__(self, chat):
        self.chat, self.store, self.web = chat, chat.store, create_console(chat.assistant)
        self.web.test_client_class = Visitor
        self.web.testing = True

    def visit(self, who=None):
        """A signed-in client, or for None a stranger."""
        client = self.web.test_client()
        if who:
            assert client.get(link_for(self.store, who)).status_code == 302
        return client


AUDITOR, FINANCE, ADMIN = "ingrid.halvorsen", "priya.raman", "omar.haddad"
PAYABLES, EXECUTIVE, EMPLOYEE = "denise.kowalski", "victor.ashby", "ana.petrov"


def words_of(response):
    """A page as its reader sees it."""
    assert response.status_code == 200, response.text
    return " ".join(html.fromstring(response.text).get_element_by_id("main").text_content().split())


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
