"""Fit the weights of search: `python -m training.retrieval MATERIAL [MORE_QUESTIONS...]`.

It prints how each organisation fares under weights and thresholds fitted without it.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, softmax

from core.settings import Settings
from core.store import Store
from kb import judgement
from kb.finding import Finding
from kb.judgement import Weights, chance, describe, second_look
from kb.ranking import Candidate, Signals, rank
from kb.words import DATA
from training.retrieval_cases import Case, gather

Floats = NDArray[np.float64]
Prior = Mapping[str, float]

# Fitting starts from these and is drawn back to them, and no weight may change its sign: the questions
# are too few to settle the rarer signals.
RANKING: Prior = {
    "passage": 6, "sentence": 5, "words": 2, "covered": 1.5, "covered_by_sentence": 1.5,
    "covered_by_title": 1, "covered_with_title": 3, "heading_unasked": -1, "sentence_unasked": -1,
    "gives": 0.5, "gives_nearby": 1, "is_faq": 0, "other_question": -1, "stub": -4, "translated": -1,
    "form_wanted": 3, "form_unwanted": -1, "title_of_form": 2, "place_on_form": 2, "named": 2,
    "findings_wanted": 2, "findings_unwanted": -4, "topic": 4, "near": 3,
}  # fmt: skip
VERDICT: Prior = {
    "bias": 0, "passage": 1, "sentence": 1, "words": 0.5, "covered_with_title": 1, "margin": 2,
    "held": 1, "rarest_held": 1, "missing_subjects": -1, "missing_share": -2,
    "heading_unasked": -1, "sentence_unasked": -1, "kind_missing": -1, "length": -0.5,
    "is_faq": 1, "other_question": -2, "stub": -3, "findings_unwanted": -5,
    "form_wanted": 0.5, "form_unwanted": -1, "title_of_form": 1, "place_on_form": 1, "whole_form": 5,
    "unknown_outright": -4,
    "lead": 0.5, "missing_outright": -1, "missing_notion": -1, "named": 2, "topic": 0.5, "near": 1,
}  # fmt: skip
ON_TOPIC: Prior = {
    "bias": 0, "passage": 5, "sentence": 5, "covered": 1, "held": 1, "listed": 1,
    "near": 1, "place_on_form": 3, "named": 5,
}  # fmt: skip
WRONG = 0.04
"""The share of all questions that may be answered wrongly in training."""
TURNED_AWAY = 0.01
"""The share of answerable questions that may be taken for chat."""


def fit(cases: Sequence[Case]) -> Weights:
    asked = [case for case in cases if case.suite != "off-topic"]
    weights: dict[str, Any] = {"first_ranking": _ranking([(c, c.candidates) for c in asked], RANKING)}
    first = [(case, rank(case.candidates, weights["first_ranking"])) for case in asked]
    weights["second_ranking"] = weights["first_ranking"]
    looked = [(case, second_look(case.query, ranked, weights)) for case, ranked in first]
    second = [(case, [c for c in ranked if "reranker" in c.signals]) for case, ranked in looked]
    weights["second_ranking"] = _ranking(second, {**weights["first_ranking"], "reranker": 3})

    chat = [case for case in cases if case.suite == "off-topic"]
    glances, looks = (list(_outcomes(asked, weights, reranked=reranked)) for reranked in (False, True))
    chat_glances = list(_outcomes(chat, weights, reranked=False))
    fair = [(signals, True) for case, (signals, _) in zip(asked, glances, strict=True) if case.needs]
    weights["on_topic"] = _logistic(fair + chat_glances, ON_TOPIC)
    weights["first_verdict"] = _logistic(glances + chat_glances, VERDICT)
    chat_looks = list(_outcomes(chat, weights, reranked=True))
    weights["second_verdict"] = _logistic(looks + chat_looks, {**VERDICT, "reranker": 0.5, "confirmed": 1})

    wrong = sorted(chance(weights["second_verdict"], signals) for signals, right in looks if not right)
    answered = wrong[-int(WRONG * len(asked)) - 1]
    on_topic = np.quantile([chance(weights["on_topic"], signals) for signals, _ in fair], TURNED_AWAY)
    thresholds = {"answered": answered, "clear": max(answered, 0.9), "on_topic": on_topic}
    return {**weights, "thresholds": {name: round(float(value), 3) for name, value in thresholds.items()}}


def _outcomes(cases: Sequence[Case], weights: Weights, *, reranked: bool) -> Iterator[tuple[Signals, bool]]:
    """For each question, the signals, and whether answering would have been right."""
    for case in cases:
        ranked = rank(case.candidates, weights["first_ranking"])
        if reranked:
            ranked = second_look(case.query, ranked, weights)
        right = bool(case.needs) and case.met_by(judgement.hits(case.query, ranked, "answered"))
        yield describe(case.query, ranked), right


def _ranking(lists: Sequence[tuple[Case, Sequence[Candidate]]], prior: Prior) -> dict[str, float]:
    """Weights under which a right passage is likeliest to come first."""
    labelled = []
    for case, candidates in lists:
        right = np.array([case.met_by([judgement.hit([c], 400, whole_table=False)]) for c in candidates])
        if right.any():
            labelled.append((_matrix([c.signals for c in candidates], prior), right))

    def loss(weights: Floats) -> tuple[float, Floats]:
        total, slope = 0.0, np.zeros_like(weights)
        for signals, right in labelled:
            shares = softmax(signals @ weights)
            total -= np.log(shares[right].sum())
            slope += (shares - shares * right / shares[right].sum()) @ signals
        return total, slope

    return _minimise(loss, prior)


def _logistic(rows: Sequence[tuple[Signals, bool]], prior: Prior) -> dict[str, float]:
    signals, right = _matrix([row[0] for row in rows], prior), np.array([row[1] for row in rows])

    def loss(weights: Floats) -> tuple[float, Floats]:
        odds = signals @ weights
        return (np.logaddexp(0, odds) - odds * right).sum(), (expit(odds) - right) @ signals

    return _minimise(loss, prior)


def _matrix(rows: Sequence[Signals], prior: Prior) -> Floats:
    return np.array([[signals[name] for name in prior] for signals in rows])


def _minimise(loss: Any, prior: Prior) -> dict[str, float]:
    start = np.array(list(prior.values()), float)
    pull = np.array([0.0 if name == "bias" else 0.5 for name in prior])

    def drawn_back(weights: Floats) -> tuple[float, Floats]:
        value, slope = loss(weights)
        return value + pull @ (weights - start) ** 2 / 2, slope + pull * (weights - start)

    signs = [(0, None) if value > 0 else (None, 0) if value < 0 else (None, None) for value in start]
    found = minimize(drawn_back, start, jac=True, bounds=signs).x
    return {name: round(float(value), 2) for name, value in zip(prior, found, strict=True)}


def left_out(cases: Sequence[Case]) -> Iterator[tuple[Case, Finding]]:
    for organisation in dict.fromkeys(case.organisation for case in cases):
        weights = fit([case for case in cases if case.organisation != organisation])
        for case in cases:
            if case.organisation == organisation:
                yield case, judgement.judge(case.query, case.candidates, weights)


def report(results: Sequence[tuple[Case, Finding]]) -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for case, finding in results:
        found, answered = case.met_by(finding.hits), finding.verdict == "answered"
        for group in (case.suite, f"{case.suite}: {case.organisation}"):
            counts[group].update(
                questions=1,
                answerable=int(bool(case.needs)),
                found=int(found),
                right=int(found and answered),
                wrong=int(answered and not found),
                not_found=int(finding.verdict == "not_found"),
            )
    for group, count in sorted(counts.items()):
        of_answerable = (
            f"{name} {count[name] / max(count['answerable'], 1):6.1%}" for name in ("found", "right")
        )
        of_all = (f"{name} {count[name] / count['questions']:6.1%}" for name in ("wrong", "not_found"))
        print(f"{group:24} {count['questions']:4} questions", *of_answerable, *of_all, sep="  ")


def write(weights: Weights) -> None:
    text = "# Written by `python -m training.retrieval`.\n" + yaml.safe_dump(weights, sort_keys=False)
    (DATA / "weights.yaml").write_text(text, "utf-8")


def main(material: Path, *more: Path) -> None:
    with TemporaryDirectory() as home:
        cases = list(gather(Store.open(Settings(home=Path(home), database_url=None)), material, more))
    report(list(left_out(cases)))
    write(fit(cases))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
