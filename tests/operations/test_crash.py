import pytest

from benchmarks.crash.counting import WRONG
from benchmarks.crash.scenario import run
from tests.support.postgres import programs


@pytest.mark.skipif(not programs(), reason="no PostgreSQL")
def test_nothing_is_lost_or_done_twice_when_a_replica_and_the_database_crash(tmp_path):
    counts = run(tmp_path, questions=80, people=10, replicas=2, kills=1, restarts=1, faults=0.08, lease=4)
    assert {name: counts[name] for name in WRONG if counts[name]} == {}
    assert (counts["questions_once"], counts["turns_logged"], counts["reminders_once"]) == (80, 82, 10)
    assert counts["actions_once"] + counts["actions_visibly_unknown"] == 2
