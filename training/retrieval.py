"""Fit the weights of search from the repository's own questions: `python -m training.retrieval`.

It prints how each organisation fares under weights fitted without it. Given folders of other questions,
it fits nothing, and measures the shipped weights on those.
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
from kb.judgement import Weights, chance, is_off_topic, judge, lacking, propose, second_look
from kb.ranking import Candidate, Signals, rank
from kb.results import SearchResult
from kb.words import DATA, data
from training.retrieval_cases import CHAT, Case, folder_cases, own_cases

Floats = NDArray[np.float64]
Prior = Mapping[str, float]
Outcome = tuple[Case, Signals, bool]
"""A question, the signals of what would be answered, and whether that would be right."""

# Fitting starts from these and is drawn back to them, and no weight may change its sign: the questions
# are too few to settle the rarer signals.
RANKING: Prior = {
    "passage": 4, "sentence": 7, "best_sentence": 1, "heading": 0, "words": 2, "covered": 1,
    "covered_by_sentence": 1.5, "covered_with_heading": 1.5, "focus_covered": 0.5, "covered_by_title": 1,
    "covered_with_title": 2, "heading_unasked": -1, "sentence_unasked": -1, "gives": 0.5, "gives_figure": 1,
    "gives_nearby": 0.5, "asks_itself": -1, "short": -0.5, "graded": 1.5, "pointed_at": 4, "stub": -4,
    "translated": -1, "form_wanted": 3, "form_unwanted": -1, "title_of_form": 2, "place_on_form": 3,
    "named": 2, "findings_wanted": 2, "findings_unwanted": -4, "topic": 4, "near": 3,
    "words_in_chinese": 2, "covered_in_chinese": 1, "meaning_in_chinese": -1,
}  # fmt: skip
RERANKING: Prior = {
    "reranker": 6,
    "aligned": 8,
    "aligned_in_clause": 5,
    "aligned_in_focus": 1,
    "aligned_in_chinese": -4,
    "paraphrase": 6,
}
VERDICT: Prior = {
    "bias": 0, "chinese": 0, "passage": 1, "sentence": 2, "words": 0.5, "covered_with_title": 0.5,
    "focus_covered": 0.5, "quoted": 1.5, "top_chance": 0.5, "held": 1, "held_share": 0.5, "rarest_held": 0.5,
    "missing_share": -1, "missing_notion": -0.5, "missing_in_focus": -1, "unknown_subject": -0.5,
    "unknown_in_focus": -2, "figure_wanted": 0, "figure_of_what": -1, "kind_missing": -1,
    "heading_unasked": -1, "sentence_unasked": -1, "stub": -3, "findings_unwanted": -5,
    "form_wanted": 0.5, "form_unwanted": -1, "title_of_form": 1, "place_on_form": 2, "whole_form": 5,
    "named": 2, "topic": 0.5, "near": 1, "pointed_at": 1, "whole_clause": 0.5, "clause_length": -0.5,
    "glossary_held": 1, "subject_held": 0.5, "bound_quoted": 0.5, "bound_unquoted": -1,
}  # fmt: skip
SECOND_VERDICT: Prior = {
    **VERDICT, "reranker": 1.5, "aligned": 1, "aligned_in_clause": 1, "aligned_in_focus": 2, "paraphrase": 2,
}  # fmt: skip
ON_TOPIC: Prior = {
    "bias": 0, "chinese": 0, "passage": 5, "best_sentence": 5, "covered": 1, "held": 1, "listed": 1,
    "near": 1, "place_on_form": 3, "named": 5,
}  # fmt: skip
WRONG = 0.02
"""The share of questions that may be answered wrongly, by weights that have not seen them."""
TURNED_AWAY = 0.015
"""The share of answerable questions that may be taken for chat."""
CLEAR = {"en": 0.9, "zh": 0.95}
"""At this confidence a first reading stands. Rereading such a call costs time and mends next to nothing."""
FOLDS = 4


def fit(cases: Sequence[Case]) -> dict[str, Any]:
    asked = [case for case in cases if case.suite != CHAT]
    weights: dict[str, Any] = {"first_ranking": _ranking([(c, c.candidates) for c in asked], RANKING)}
    weights["second_ranking"] = weights["first_ranking"]
    looked = [
        (c, second_look(c.query, rank(c.candidates, weights["first_ranking"]), weights, c.vectors))
        for c in asked
    ]
    read = [(case, [c for c in ranked if "reranker" in c.signals]) for case, ranked in looked]
    weights["second_ranking"] = _ranking(read, {**RANKING, **RERANKING})

    # Written near misses are shorter than fair questions. These keep length from passing for a signal.
    bereft = [case.without_its_answer() for case in asked if case.needs and case.suite == "handbooks"][::3]
    glances = list(_outcomes([*cases, *bereft], weights, reranked=False))
    weights["first_verdict"] = _logistic([row[1:] for row in glances], VERDICT)
    topical = [
        (signals, bool(case.needs)) for case, signals, _ in glances if case.needs or case.suite == CHAT
    ]
    weights["on_topic"] = _logistic(topical, ON_TOPIC)
    on_topic = np.quantile([chance(weights["on_topic"], row[0]) for row in topical if row[1]], TURNED_AWAY)
    weights["thresholds"] = {"clear": CLEAR, "on_topic": round(float(on_topic), 3), "answered": 0}
    chat = [c for c, signals, _ in glances if c.suite == CHAT and not is_off_topic(signals, weights)]
    looks = _outcomes([*asked, *chat, *bereft], weights, reranked=True)
    return {**weights, "second_verdict": _logistic([row[1:] for row in looks], SECOND_VERDICT)}


def _outcomes(cases: Sequence[Case], weights: Weights, *, reranked: bool) -> Iterator[Outcome]:
    """Those that a rule keeps from being answered are left out: no weight decides them."""
    for case in cases:
        ranked = rank(case.candidates, weights["first_ranking"])
        if reranked:
            ranked = second_look(case.query, ranked, weights, case.vectors)
        quotes, signals = propose(case.query, ranked)
        if case.suite == CHAT or not lacking(case.query, quotes):
            yield case, signals, case.met_by([quote.as_hit() for quote in quotes])


def _ranking(lists: Sequence[tuple[Case, Sequence[Candidate]]], prior: Prior) -> dict[str, float]:
    """Weights under which a right sentence is likeliest to come first."""
    labelled = []
    for case, candidates in lists:
        right = np.array(list(map(case.rests_on, candidates)))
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
    return np.array([[signals[name] for name in prior] for signals in rows], float)


def _minimise(loss: Any, prior: Prior) -> dict[str, float]:
    start = np.array(list(prior.values()), float)
    pull = np.array([0.0 if name == "bias" else 0.5 for name in prior])

    def drawn_back(weights: Floats) -> tuple[float, Floats]:
        value, slope = loss(weights)
        return value + pull @ (weights - start) ** 2 / 2, slope + pull * (weights - start)

    signs = [(0, None) if value > 0 else (None, 0) if value < 0 else (None, None) for value in start]
    found = minimize(drawn_back, start, jac=True, bounds=signs).x
    return {name: round(float(value), 2) for name, value in zip(prior, found, strict=True)}


def left_out(cases: Sequence[Case]) -> list[tuple[Case, Weights]]:
    """Each question with weights that were fitted without its organisation, and a few others."""
    names = list(dict.fromkeys(case.organisation for case in cases))
    found: list[tuple[Case, Weights]] = []
    for fold in range(FOLDS):
        weights = fit([case for case in cases if case.organisation not in names[fold::FOLDS]])
        found += [(case, weights) for case in cases if case.organisation in names[fold::FOLDS]]
    return found


def threshold(unseen: Sequence[tuple[Case, Weights]]) -> float:
    """The lowest at which unseen long handbooks, the most like real ones, are seldom answered wrongly."""
    judged = [(c, _judged(c, weights)) for c, weights in unseen if c.suite == "handbooks"]
    wrong = [f.confidence for case, f in judged if f.verdict == "answered" and not case.met_by(f.hits)]
    return round(sorted(wrong, reverse=True)[int(WRONG * len(judged))] + 0.001, 3)


def _judged(case: Case, weights: Weights) -> SearchResult:
    return judge(case.query, case.candidates, weights, case.vectors)


def _at(weights: Weights, answered: float) -> Weights:
    return {**weights, "thresholds": {**weights["thresholds"], "answered": answered}}


def report(results: Sequence[tuple[Case, SearchResult]]) -> None:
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


def main(*others: Path) -> None:
    with TemporaryDirectory() as home:
        store = Store.open(Settings(home=Path(home), database_url=None))
        sources = [folder_cases(store, folder, folder.name) for folder in others] or [own_cases(store)]
        cases = [case for source in sources for case in source]
    if others:
        report([(case, _judged(case, data("weights"))) for case in cases])
        return
    unseen = left_out(cases)
    answered = threshold(unseen)
    report([(case, _judged(case, _at(weights, answered))) for case, weights in unseen])
    write(_at(fit(cases), answered))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
