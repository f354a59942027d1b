"""Every route, with every role."""

import re

import pytest

from bot.console.areas import areas
from tests.support.console import ADMIN, AUDITOR, EMPLOYEE, EXECUTIVE, FINANCE, PAYABLES, words_of

EVERYONE = {ADMIN, AUDITOR, EMPLOYEE, EXECUTIVE, FINANCE, PAYABLES}
OPENS = {
    "overview": {ADMIN, AUDITOR, FINANCE},
    "conversations": {AUDITOR, FINANCE},
    "knowledge": {AUDITOR, FINANCE},
    "access": {ADMIN, AUDITOR},
    "control": {ADMIN},
    "records": {ADMIN, AUDITOR},
    "members": {ADMIN, FINANCE},
    "publishing": {ADMIN, FINANCE},
    "imports": {FINANCE},
    "reports": {FINANCE},
    "tickets": {FINANCE},
    **dict.fromkeys(("chat", "documents", "processes", "questions", "runs", "tokens", "grants"), EVERYONE),
}
BY_LINK = ("sign_in.", "vendor.")
"""Reached with a link, and not with a role."""
NARROWER = {
    "conversations.reveal": set(),
    **{f"knowledge.{view}": {FINANCE} for view in ("gap", "approve", "answer", "revise", "dismiss", "split")},
    "records.pack": {AUDITOR},
    **{f"records.{view}": {ADMIN} for view in ("lift", "grant", "end", "erase_person")},
    "publishing.table": {FINANCE},
    "publishing.keep_eval_set": {FINANCE},
    "questions.take": set(),  # a hand-off that is not theirs
    "questions.close": set(),
}


def routes(console):
    for rule in console.web.url_map.iter_rules():
        if rule.endpoint != "static" and not rule.endpoint.startswith(BY_LINK):
            for method in rule.methods & {"GET", "POST"}:
                yield rule.endpoint, method, re.sub(r"<[^>]+>", "1", rule.rule)


def test_a_stranger_gets_nothing(shared):
    stranger = shared.visit()
    for endpoint, method, path in routes(shared):
        response = stranger.submit(path) if method == "POST" else stranger.get(path)
        assert (response.status_code, "Harborline" in response.text) == (401, False), endpoint


@pytest.mark.parametrize("who", sorted(EVERYONE))
def test_each_role_opens_its_own_pages_and_no_others(shared, who):
    client, by_name = shared.visit(who), {area.name: area for area in areas()}
    for endpoint, method, path in routes(shared):
        if (area := by_name.get(endpoint.partition(".")[0])) is None:
            assert endpoint == "home"
            continue
        if endpoint == "conversations.export_examples" and who in OPENS["conversations"]:
            continue  # loads the name tagger, and has a test of its own
        status = (client.submit(path) if method == "POST" else client.get(path)).status_code
        if who not in OPENS[area.name] or who not in NARROWER.get(endpoint, EVERYONE):
            assert status == 403, endpoint
        elif endpoint.endswith(".index"):
            assert status == 200, endpoint
        else:
            assert status < 500 and status != 403, endpoint


@pytest.mark.parametrize("who", [ADMIN, AUDITOR, FINANCE])
def test_no_form_works_without_its_token(shared, who):
    client = shared.visit(who)
    for endpoint, method, path in [*routes(shared), ("", "POST", "/sign-out"), ("", "POST", "/language")]:
        if method == "POST":
            response = client.post(path, data={"csrf_token": "made up"})
            assert response.status_code == 403 or "out of date" in response.text, endpoint


@pytest.mark.parametrize("who", [ADMIN, AUDITOR, FINANCE])
def test_every_area_is_in_chinese_too_and_allows_only_its_own_script(shared, who):
    client = shared.visit(who)
    client.submit("/language", language="zh", back="/")
    for area in areas():
        if who in OPENS[area.name]:
            response = client.get(f"/{area.name}")
            assert re.search(r"[\u4e00-\u9fff]", words_of(response)[:12]), area.name
            assert response.headers["Content-Security-Policy"].startswith("default-src 'none'")
            assert response.cache_control.no_store
            assert not re.search(
                r"<script(?! src=\"/static/)|\sstyle=|(src|href)=\"(https?:)?//", response.text
            ), area.name


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/conversations?first=yesterday", 400),
        ("/conversations?last=9999-12-31", 400),
        ("/conversations?text=%00", 400),
        ("/conversations/%00", 400),
        (f"/conversations?text={'x' * 201}", 400),
        (f"/conversations?before={10**30}", 200),
        ("/conversations?before=-5&_method=x&endpoint=y&flag=odd&kind=odd&person=a@b&text=%25'--", 200),
        ("/conversations/unknown", 404),
        ("/overview?days=100000&endpoint=x", 200),
        ("/access?day=0001-01-01", 400),
        ("/access?day=2020-01-01", 400),
        ("/access?day=9999-12-31", 200),
    ],
)
def test_an_odd_address_gets_a_plain_page(shared, path, status):
    assert shared.visit(AUDITOR).get(path).status_code == status


def test_a_form_has_a_size_limit(shared):
    assert shared.visit(EMPLOYEE).submit("/tokens", name="x" * 300_000).status_code == 413
