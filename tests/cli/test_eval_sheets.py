import pytest

from core.errors import Problems
from eval_sets.cases import read_conversations


def test_an_outcome_may_be_capitalised(tmp_path):
    (tmp_path / "cases.csv").write_text("say,outcome\nhello,Answered\n")
    assert read_conversations(tmp_path / "cases.csv")[0].turns[0].outcome == ["answered"]


def test_a_date_that_became_a_serial_number_is_refused(tmp_path):
    (tmp_path / "cases.csv").write_text("say,now\nhello,46336\n")
    with pytest.raises(Problems) as refused:
        read_conversations(tmp_path / "cases.csv")
    assert [(problem.row, problem.values["field"]) for problem in refused.value.problems] == [(2, "now")]
