import json

from click.testing import CliRunner

from bot.cli.main import askfin
from core.outbox import outbox
from tests.support.chat import DEMO
from tests.support.folders import write_folder


def run(*arguments, input=None):
    return CliRunner().invoke(askfin, list(map(str, arguments)), input=input, catch_exceptions=False)


def test_a_stream_goes_on_after_bad_lines():
    run("load", DEMO / "harborline")
    ana = {"as": "Ana.Petrov@example.com", "thread": 1, "now": "2026-11-10T10:00:00-06:00"}
    lines = [
        json.dumps({"text": "hotel limit for 4 nights?", **ana}).encode(),
        b"{not json",
        b"\xff\xfe",
        b"",
        json.dumps({"text": "Denver", **ana, "now": "tomorrow"}).encode(),
        json.dumps({"text": "what is the mileage rate?"}).encode(),
        json.dumps({"text": "Denver", **ana}).encode(),
    ]
    answers = list(map(json.loads, run("ask", "--jsonl", input=b"\n".join(lines)).stdout.splitlines()))
    assert [answer["outcome"] for answer in answers] == ["clarify", *["failed"] * 4, "denied", "answered"]
    assert answers[-1]["text"].startswith("Lodging 780.00 USD.")
    assert (
        answers[-1]["citations"][0].items()
        >= {"document": "policies/travel-2026.md", "clause": "4.2"}.items()
    )
    assert run("audit", "verify").exit_code == 0


def test_with_nothing_loaded_it_says_what_to_do():
    result = run("ask", "hello")
    assert (result.exit_code, result.stdout) == (1, "")
    assert "askfin load" in result.stderr


def test_a_folder_of_documents_answers_anyone_and_follows_a_reload(tmp_path):
    for days in (30, 45):
        policy = f"# Expenses\n\n## Deadline\n\nSubmit an expense claim within {days} days.\n\n## Taxis\n\nTaxis need a receipt.\n"
        run("load", write_folder(tmp_path / "docs", {"expenses.md": policy}))
        answer = json.loads(
            run("ask", "--json", "How many days do I have to submit an expense claim?").stdout
        )
        assert (answer["outcome"], answer["citations"][0]["clause"]) == ("answered", "Deadline")
        assert answer["text"].startswith(f"> Submit an expense claim within {days} days.")


def test_chat_switches_person():
    run("load", DEMO / "harborline")
    typed = "status of EC-3119?\n/as marcus.bell@example.com\nstatus of EC-3119?\n"
    before, after = run("chat", "--as", "ana.petrov@example.com", input=typed).stdout.split("Marcus Bell ─")
    assert "2,291.43" in after
    assert "2,291.43" not in before


def test_the_demo_gives_a_tour_and_leaves_the_home_alone(tmp_path):
    tour = run("demo", input="").stdout
    assert "lodging 795.00 USD" in tour
    assert "89.0% of budget used" in tour
    assert not (tmp_path / "home").exists()


def test_eval_reads_a_spreadsheet_and_fails_on_a_regression(tmp_path):
    run("load", DEMO / "harborline")
    rows = "Our checks\nID;As;Now;Say;Numbers\na;ana.petrov@example.com;2026-11-10;hotel for 4 nights in Denver?;{}\na;;;make it 2 nights;999\n"
    cases, baseline = tmp_path / "cases.csv", tmp_path / "baseline.json"
    cases.write_text(rows.format(780))
    first = run("eval", cases, "--json")
    assert first.exit_code == 1
    assert json.loads(first.stdout)["kinds"]["all"].items() >= {"turns": 2, "right": 1, "wrong": 1}.items()
    run("eval", cases, "--save", baseline)
    assert run("eval", cases, "--baseline", baseline).exit_code == 0
    cases.write_text(rows.format(781))
    assert run("eval", cases, "--baseline", baseline).exit_code == 1


def test_the_go_live_check_passes_and_disturbs_nobody(store):
    run("load", DEMO / "yuanqiao")
    result = run("eval", "--go-live", "--json")
    kinds = json.loads(result.stdout)["kinds"]
    assert (result.exit_code, kinds["calculation"]["right"], kinds["roles"]["right"]) == (0, 10, 3)
    with store.db.read() as connection:
        assert connection.execute(outbox.select()).all() == []
