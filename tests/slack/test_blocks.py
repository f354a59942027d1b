"""Answers as Block Kit, and Slack's text as what was typed."""

from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.slack.blocks import notification, render
from bot.slack.files import is_slacks
from bot.slack.text import typed
from core.answer import Answer, Bar, Button, Citation, Link, Sheet
from core.audience import only
from tests.support.fake_slack_api import Posted
from tests.support.fake_slack_blocks import faults, of_type, too_long

SOURCE = Citation(
    document="travel.md", title="Travel Policy", number="FIN-1", clause="4.2", quote="Up to 200."
)


def shown(conclusion="Done.", table=True, **parts):
    answer = Answer(outcome="answered", language="en", conclusion=conclusion, **parts)
    message = Posted("C", "1", {"text": notification(answer), "blocks": render(answer, table=table)})
    assert list(faults(message.sent["blocks"], 50)) == []
    assert not too_long(message.sent["blocks"], 11_000)
    return message


@pytest.mark.parametrize("table", [True, False])
@pytest.mark.parametrize("words", [1, 40])
def test_200_rows_keep_whole_amounts_the_total_and_the_source_and_count_the_rest(table, words):
    rows = [[f"row-{n}", "word " * words, f"1,{n:03}.50 USD"] for n in range(200)]
    sheet = Sheet(
        header=["Claim", "For", "Amount"], rows=rows, total=["Total", "", "220,000.00 USD"], omitted=7
    )
    text = shown(sheets=[sheet], citations=[SOURCE], table=table).text
    kept = text.count("row-")
    assert kept > 0 and all(row[2] in text for row in rows[:kept])
    assert f"{207 - kept} more rows" in text
    assert "220,000.00 USD" in text and "Travel Policy · FIN-1 · 4.2" in text


def test_nothing_is_live_but_the_answers_own_links_and_a_quoted_documents_addresses():
    name = "<!channel> R&D @here <https://x.example|y> #general"
    message = shown(
        name,
        details=[name],
        notes=[name],
        options=[name],
        sheets=[Sheet(header=[name], rows=[[name]])] * 2,
        chart=[Bar(label=name, percent=Decimal(5))],
        citations=[SOURCE.model_copy(update={"title": name, "quote": f"{name} http://old.example"})],
        links=[
            Link(label=name, url="https://finance.example.com/f"),
            Link(label="x", url="javascript:void(0)"),
        ],
    )
    assert message.live == ["https://x.example", "https://finance.example.com/f"], (
        "once each: from the quote alone"
    )
    assert message.text.count(name) == 11  # the twelfth is the quote, in pieces around its link


def test_a_lock_screen_shows_nothing_private():
    assert "412" not in shown("Your claim is 412.00 USD.", audience=only("about", "E1")).sent["text"]
    assert "200" in shown("The limit is 200 USD.").sent["text"]


def test_the_chart_is_drawn_to_scale():
    bars = [
        Bar(label=label, percent=Decimal(value))
        for label, value in (("A", "50.0"), ("B", "130.5"), ("C", "-4"))
    ]
    lines = shown(chart=bars).text.splitlines()[1:]
    assert [(line.count("█"), "▶" in line) for line in lines] == [(10, False), (20, True), (0, False)]


def test_amounts_line_up_on_the_right():
    sheet = Sheet(header=["Item", "Amount"], rows=[["Lodging", "1,350.00 元"], ["3 meals", "-20.00 USD"]])
    [table] = of_type(shown(sheets=[sheet]).sent, "table")
    assert [column.get("align") for column in table["column_settings"]] == [None, "right"]


def test_too_many_sources_are_named_and_the_buttons_stay():
    citations = [SOURCE.model_copy(update={"clause": f"clause-{n}."}) for n in range(40)]
    message = shown(citations=citations, buttons=[Button(action="helpful", label="Helpful")])
    assert message.text.count("clause-") == 40 and "too long" in message.text and "Helpful" in message.buttons


def test_a_long_answer_keeps_its_conclusion_total_sources_notes_and_buttons():
    sheet = Sheet(
        header=["For", "Amount"], rows=[["word " * 20, "1.00 USD"]] * 90, total=["Total", "90.00 USD"]
    )
    long = SOURCE.model_copy(update={"quote": "A long clause. " * 300})
    parts = {"notes": ["I assumed Staff."], "buttons": [Button(action="helpful", label="Helpful")]}
    text = shown(
        "Over by 5.", details=["A finding."] * 1500, sheets=[sheet], citations=[long] * 3, **parts
    ).text
    for kept in (
        "Over by 5.",
        "A finding.",
        "90.00 USD",
        "more rows",
        "FIN-1",
        "too long",
        "assumed",
        "Helpful",
    ):
        assert kept in text


texts = st.builds(
    lambda text, times: text * times, st.text("ab 1,。\n<", max_size=12), st.sampled_from([1, 900])
)
rows = st.lists(texts, max_size=3) | st.just(["wide"] * 25)


@given(
    conclusion=texts,
    details=st.lists(texts, max_size=3),
    sheets=st.lists(
        st.builds(
            Sheet, header=rows, rows=st.lists(rows, max_size=3), total=st.none() | rows, omitted=st.just(0)
        ),
        max_size=2,
    ),
    options=st.lists(texts.filter(str.strip), max_size=30),
)
def test_any_answer_is_within_slacks_limits(conclusion, details, sheets, options):
    shown(conclusion, details=details, sheets=sheets, options=options)


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("<@UBOT> R&amp;D &lt;b&gt; &amp;lt;", "R&D <b> &lt;"),
        ("card <tel:4111-1111-1111-1111|4111-1111-1111-1111>", "card 4111-1111-1111-1111"),
        (
            "<mailto:a@example.com|a@example.com> <https://example.com/a?b=1&amp;c>",
            "a@example.com https://example.com/a?b=1&c",
        ),
        ("claims of <@U7|ana> in <#C1|travel>", "claims of <@U7> in travel"),
    ],
)
def test_slacks_markup_is_undone(sent, meant):
    assert typed(sent, "UBOT") == meant


@pytest.mark.parametrize(
    ("url", "trusted"),
    [
        ("https://files.slack.com/files-pri/T1-F1/a.bpmn", True),
        ("http://files.slack.com/a", False),
        ("https://notslack.com/a", False),
        ("https://files.slack.com.example.com/a", False),
        ("https://files.slack.com@example.com/a", False),
        ("https://example.com#.slack.com", False),
        ("", False),
    ],
)
def test_the_token_goes_only_to_slack(url, trusted):
    assert is_slacks(url, "https://slack.com/api/") == trusted
