"""How search slows as a library grows: `python -m benchmarks.search [DOCUMENTS]`.

The large library is the English demo's, plus documents dealt at random from its clauses.
"""

import hashlib
import random
import resource
import shutil
import statistics
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

import company
from admin.publish import load
from company.snapshot import Companies
from core.encoders import Vectors
from core.messages import Language
from core.settings import Settings
from core.store import Store
from kb import shelf
from kb.embedding import LOCAL
from kb.library import Library
from kb.readers import read_document

POLICIES = Path(company.__file__).with_name("demo") / "harborline" / "policies"
CLAUSES_A_DOCUMENT = 25
QUESTIONS = [
    f"{opening} {subject}?"
    for opening in (
        "Can I claim",
        "What is the rule on",
        "How much is allowed for",
        "Who pays for",
        "Do I need a receipt for",
    )
    for subject in (
        "laundry",
        "tolls",
        "safety boots",
        "a client gift",
        "a gym pass",
        "a taxi to the airport",
    )
]


class Remembering:
    """Embeds each text once: the dealt documents repeat themselves, and loading is not what is timed."""

    name = LOCAL.name

    def __init__(self) -> None:
        self._known: dict[str, Vectors] = {}

    def embed(self, texts: Sequence[str], language: Language) -> Vectors:
        new = [text for text in texts if text not in self._known]
        self._known.update(zip(new, LOCAL.embed(new, language), strict=True))
        return np.array([self._known[text] for text in texts])


def open_store(home: Path) -> Store:
    return Store.open(Settings(home=home, database_url=None))


def build(home: Path, documents: int) -> None:
    store, folder = open_store(home), shutil.copytree(POLICIES, home / "policies")
    deck = [c for file in sorted(folder.iterdir()) for c in read_document(file).clauses if c.headings]
    dealer, embedding = random.Random(0), Remembering()
    for number in range(documents):
        hand = dealer.sample(deck, CLAUSES_A_DOCUMENT)
        file = folder / f"dealt-{number}.md"
        file.write_text(
            f"# Policy {number}\n\n" + "\n\n".join(f"## {c.headings[-1]}\n\n{c.text}" for c in hand)
        )
        shelf.shelve(
            store, hashlib.sha256(file.read_bytes()).hexdigest(), read_document(file).clauses, embedding
        )
    load(store, folder, "benchmark")


def measure(home: Path) -> float:
    store = open_store(home)
    loaded = Companies(store).live()
    library, files = Library(store, loaded), frozenset(loaded.documents)
    taken = []
    for question in ["What is the first search like?", *QUESTIONS]:
        start = time.process_time()
        library.search(question, files=files)
        taken.append(1000 * (time.process_time() - start))
    first, *rest = taken
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(
        f"{len(files):5} documents: first search {first:.0f} ms, median {statistics.median(rest):.1f} ms,",
        f"mean {statistics.mean(rest):.1f} ms, slowest {max(rest):.1f} ms of CPU; peak memory {peak} MB",
    )
    return statistics.mean(rest)


def main(documents: int = 2000) -> None:
    means = []
    # A fresh process for each step, so that each has its own peak of memory.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for size in (0, documents):
            with TemporaryDirectory() as home:
                pool.submit(build, Path(home), size).result()
                means.append(pool.submit(measure, Path(home)).result())
    print(f"large / small: {means[1] / means[0]:.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
