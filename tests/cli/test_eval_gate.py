"""The gate that CI runs: it does not depend on the processor, and it can fail."""

import json
import os
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from click.testing import CliRunner

from bot.cli.main import askfin
from eval_sets import baselines, runner
from graph.assistant import Assistant

SET = """
- {id: hotel, as: ana.petrov@example.com, now: 2026-11-10, turns: [{say: "hotel for 4 nights in Denver?", numbers: [780]}]}
"""
SCORES = """
from core.encoders import aligner
passages = ["Taxis are paid when no train runs.", "Claims are due within 30 days.", "Lodging is limited to $200 a night."]
questions = aligner("en").embed(["can I claim a taxi?", "when is my claim due"])
print((10 * questions @ aligner("en").embed(passages).T).tolist())
"""


@pytest.fixture
def gate(tmp_path, monkeypatch):
    (tmp_path / "conversations" / "harborline").mkdir(parents=True)
    (tmp_path / "conversations" / "harborline" / "few.yaml").write_text(SET)
    (tmp_path / "baseline.json").write_text('{"other/set a 1": "wrong", "harborline/few gone 1": "wrong"}')
    monkeypatch.setattr(runner, "HERE", tmp_path)
    monkeypatch.setattr(baselines, "OWN", tmp_path / "baseline.json")
    return lambda *options: CliRunner().invoke(askfin, ["eval", *options])


def test_a_misread_number_fails_the_gate_until_it_is_accepted(gate, monkeypatch):
    assert gate().exit_code == 0
    with monkeypatch.context() as broken:
        ask = Assistant.ask
        broken.setattr(Assistant, "ask", lambda self, q: ask(self, replace(q, text=q.text.replace("4", "5"))))
        failed = gate()
        assert (failed.exit_code, "harborline/few hotel 1" in failed.stdout) == (1, True)
        assert gate("--accept").exit_code == 0
    known = json.loads(baselines.OWN.read_text())
    assert known.keys() >= {"other/set a 1", "harborline/few hotel 1"}
    assert "harborline/few gone 1" not in known
    mended = gate()
    assert (mended.exit_code, "--accept" in mended.stderr) == (0, True)


def test_a_leak_is_never_accepted(gate, tmp_path):
    leak = "- {id: a, kind: access, as: ana.petrov@example.com, now: 2026-11-10, turns: [{say: hotel for 4 nights in Denver, never: [780]}]}"
    (tmp_path / "conversations" / "harborline" / "few.yaml").write_text(leak)
    assert (gate("--accept").exit_code, gate().exit_code) == (1, 1)


def test_the_gates_scores_are_the_same_on_another_instruction_set_and_close_to_the_servers():
    def scores(precision, **environment):
        environment = os.environ | environment | {"ASKFIN_ENCODER_PRECISION": precision}
        return np.array(json.loads(subprocess.check_output([sys.executable, "-c", SCORES], env=environment)))

    here = scores("float32")
    assert scores("float32", CT2_FORCE_CPU_ISA="GENERIC", ONEDNN_MAX_CPU_ISA="SSE41") == pytest.approx(
        here, abs=1e-4
    )
    assert scores("int8") == pytest.approx(here, abs=0.5)
