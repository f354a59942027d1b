"""Runs conversations through the real graph, and reports by kind."""

import statistics
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, get_args

import company
from admin.publish import load
from audit.log import new_id
from core.answer import Answer
from core.clock import Clock, utc_now
from core.settings import Settings
from core.store import Store
from eval_sets.cases import Conversation, read_conversations
from eval_sets.judging import Judgement, Verdict, judge
from graph.assistant import Assistant, Question

HERE = Path(__file__).parent
_COMPANIES = (HERE / "companies", Path(company.__file__).with_name("demo"))


@dataclass(frozen=True)
class Result:
    set: str
    key: str
    kind: str
    say: str
    answer: Answer
    judgement: Judgement
    milliseconds: float


def run(
    assistant: Assistant, conversations: Iterable[Conversation], name: str, operator: str
) -> Iterator[Result]:
    """Each turn is logged, as a dry run: nothing that it would pass on or propose is carried out."""
    for conversation in conversations:
        asker = {
            "email": conversation.email,
            "thread": new_id(),
            "now": conversation.now,
            "operator": operator,
        }
        for number, expected in enumerate(conversation.turns, 1):
            started = time.perf_counter()
            answer = assistant.ask(Question(text=expected.say, channel="cli", dry_run=True, **asker))  # type: ignore[arg-type]
            taken = 1000 * (time.perf_counter() - started)
            judgement = judge(expected, answer, conversation.kind)
            yield Result(
                name,
                f"{name} {conversation.id} {number}",
                conversation.kind,
                expected.say,
                answer,
                judgement,
                taken,
            )


def run_own_sets(operator: str, only: Sequence[str] = ()) -> Iterator[Result]:
    """`conversations/COMPANY/*.yaml`, each folder against its company, loaded into a home of its own."""
    for sets in sorted((HERE / "conversations").iterdir()):
        if not only or sets.name in only:
            folder = next(root / sets.name for root in _COMPANIES if (root / sets.name).is_dir())
            with scratch_assistant(folder, operator) as assistant:
                for path in sorted(sets.glob("*.yaml")):
                    yield from run(assistant, read_conversations(path), f"{sets.name}/{path.stem}", operator)


@contextmanager
def scratch_assistant(
    folder: Path, operator: str, clock: Clock = utc_now, **settings: Any
) -> Iterator[Assistant]:
    """An assistant for this folder alone. Its home is gone afterwards, and no other data is touched."""
    with TemporaryDirectory(prefix="askfin-") as home:
        store = Store.open(Settings(home=Path(home), database_url=None, anchors=None, **settings), clock)
        with closing(store.db):
            load(store, folder, operator)
            with closing(Assistant(store)) as assistant:
                yield assistant


def summary(results: Sequence[Result]) -> dict[str, float | None]:
    verdicts = Counter(result.judgement.verdict for result in results)
    cited = [r.judgement.citations_right for r in results if r.judgement.citations_right is not None]
    return {
        "turns": len(results),
        **{verdict: verdicts[verdict] for verdict in get_args(Verdict)},
        "citations_right": round(100 * statistics.mean(cited), 1) if cited else None,
        "no_model": round(100 * statistics.mean(not result.answer.model_calls for result in results), 1),
        "median_ms": round(statistics.median(result.milliseconds for result in results), 1),
    }


def by_kind(results: Sequence[Result]) -> dict[str, dict[str, float | None]]:
    kinds = sorted({result.kind for result in results})
    return {kind: summary([r for r in results if r.kind == kind]) for kind in kinds} | {
        "all": summary(results)
    }
