import json

import pytest
from click.testing import CliRunner

from bot.cli.main import askfin


@pytest.fixture
def run(tmp_path):
    """A company with no people."""
    folder = tmp_path / "company"
    folder.mkdir()
    (folder / "projects.csv").write_text("id,name\nCC-4100,Sales\n")
    runner = CliRunner()
    assert runner.invoke(askfin, ["load", str(folder)]).exit_code == 0
    return lambda *arguments, input=None: runner.invoke(askfin, ["mask", *arguments], input=input)


def test_mask_shows_what_a_model_would_see(run):
    assert run("Can Henrike Molenaar charge 90 EUR to CC-4100?").stdout == (
        "Can <PERSON_1> charge 90 EUR to <PROJECT_1>?\n"
    )


def test_every_line_gets_its_answer_even_after_a_bad_one(run):
    result = run("--jsonl", input='\ufeff{"text": "😀 a@example.com"}\r\n\n{"text": 3}\n{"text": ""}\n')
    first, bad, last = map(json.loads, result.stdout.splitlines())
    assert first == {"masked": "😀 <EMAIL_1>", "spans": [{"type": "EMAIL", "start": 2, "end": 15}]}
    assert "Line 3" in bad["error"]
    assert (last, result.exit_code) == ({"masked": "", "spans": []}, 1)
