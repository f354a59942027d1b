"""Past tickets as suggested FAQ entries."""

import io

import pytest
from lxml import html

from tests.support.console import EMPLOYEE, FINANCE, words_of

KENNEL = "Can I expense kennel fees for my dog while I travel?"
TICKETS = f"""Help desk export,,,
No.,Requester,Description,Resolution
1,Zed Quill,{KENNEL},"No, kennel fees are a personal cost."
2,Zed Quill,Are kennel fees for my dog an expense when I travel?,"No, kennel fees are a personal cost."
3,Zed Quill,My card 4111 1111 1111 1111 was refused,Ana Petrov had that too. Call +1-414-555-0199 or write to zed.quill@example.com by 2026-11-30.
4,Zed Quill,Nobody answered this,
"""


def upload(client, content):
    return client.submit("/tickets", file=(io.BytesIO(content), "tickets.csv"))


def test_tickets_are_grouped_cut_and_given_only_once_approved(on_both):
    team = on_both
    priya = team.visit(FINANCE)
    page = upload(priya, TICKETS.encode())
    assert (
        "3 tickets were read" in (shown := words_of(page)) and "2 tickets" in shown and "2026-11-30" in shown
    )
    assert not [word for word in ("Zed", "zed.", "Petrov", "4111", "555") if word in shown]
    assert "kennel" not in team.visit("tom.lindqvist").get("/tickets").text
    assert "personal cost" not in team.chat.text(EMPLOYEE, KENNEL)
    path = html.fromstring(page.text).xpath("//tbody//a/@href")[0]
    assert team.visit("tom.lindqvist").get(path).status_code == 404
    fields = html.fromstring(priya.get(path).text).forms[-1].fields
    priya.submit(path, **{**fields, "document": "policies/travel-2026.md", "clause": "4.2", "role": ""})
    assert "personal cost" in team.chat.text(EMPLOYEE, KENNEL, thread="later")
    assert "kennel" not in priya.get("/tickets").text
    assert "refused" not in words_of(priya.submit("/tickets/forget"))


@pytest.mark.parametrize(
    ("content", "status", "shown"),
    [
        (
            "问题;回答\n发票丢了怎么报销;请开票方提供存根联复印件并盖章\n发票丢了如何报销;同上\n".encode(
                "gbk"
            ),
            200,
            "2 tickets",
        ),
        (b"a,b\n1,2\n", 400, "Head one column"),
        (b"question,answer\n" + b"a,b\n" * 20_001, 400, "more than 20,000"),
    ],
    ids=["chinese", "no columns", "too many"],
)
def test_tickets_as_people_save_them(team, content, status, shown):
    page = upload(team.visit(FINANCE), content)
    assert (page.status_code, shown in page.text) == (status, True)
