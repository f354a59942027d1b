import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb.clauses import Clause
from kb.passages import passages, sentences


def clause(text):
    return Clause(label="", headings=(), text=text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Pay $0.50 a mile. Keep the log.", ["Pay $0.50 a mile.", "Keep the log."]),
        ("Ask Dr. Rao by 3 p.m. Friday.", ["Ask Dr. Rao by 3 p.m. Friday."]),
        ("12. Sign the form.", ["12. Sign the form."]),
        ("限额为300元；超出自理。", ["限额为300元；", "超出自理。"]),
    ],
)
def test_sentences(text, expected):
    assert [sentence.text for sentence in sentences(clause(text))] == expected


def test_a_row_reads_under_its_header_and_a_blank_cell_says_nothing():
    [row] = sentences(clause("| City | Hotel | Meals |\n| --- | --- | --- |\n| Leeds |  | £30 |"))
    assert row.prose == "City: Leeds; Meals: £30"


@given(st.lists(st.sampled_from(["Word", "ends.", " ", "\n", "住宿。", "x" * 700, "费" * 250])).map("".join))
def test_cutting_loses_no_word(text):
    kept = "".join(sentence.text for passage in passages([clause(text)]) for sentence in passage.sentences)
    assert "".join(kept.split()) == "".join(text.split())
