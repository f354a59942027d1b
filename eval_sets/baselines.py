"""A baseline lists the turns that are known not to be right. Any turn that does worse is a regression."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from core.errors import UserError
from eval_sets.runner import Result

OWN = Path(__file__).with_name("baseline.json")
_RANK = {"right": 0, "wrongly_refused": 1, "wrong": 2, "wrongly_answered": 2, "leak": 3}

Baseline = Mapping[str, str]


def read(path: Path | None) -> Baseline:
    """Without a file, every turn should be right."""
    try:
        known: Baseline = json.loads(path.read_bytes()) if path else {}
        if set(known.values()) <= _RANK.keys():
            return known
    except (ValueError, AttributeError, TypeError):
        pass
    raise UserError("eval.bad_baseline", file=path)


def save(results: Sequence[Result], path: Path, others: Baseline | None = None) -> None:
    known = {r.key: r.judgement.verdict for r in results if r.judgement.verdict != "right"}
    text = json.dumps({**(others or {}), **known}, indent=1, ensure_ascii=False, sort_keys=True)
    path.write_text(text + "\n", "utf-8")


def update(results: Sequence[Result], path: Path) -> None:
    """The lines of sets that were not run stay as they are."""
    sets = tuple({f"{result.set} " for result in results})
    save(results, path, {key: verdict for key, verdict in read(path).items() if not key.startswith(sets)})


def regressions(results: Sequence[Result], known: Baseline) -> list[Result]:
    return [r for r in results if r.judgement.verdict == "leak" or _change(r, known) > 0]


def improvements(results: Sequence[Result], known: Baseline) -> list[Result]:
    return [result for result in results if _change(result, known) < 0]


def _change(result: Result, known: Baseline) -> int:
    return _RANK[result.judgement.verdict] - _RANK[known.get(result.key, "right")]
