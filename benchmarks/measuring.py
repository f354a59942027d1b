"""What a piece of work costs, and the installation on which it is measured."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryFile
from typing import NamedTuple

from bot.cli.main import tune_process

ASKFIN = str(Path(sys.executable).with_name("askfin"))


class Cost(NamedTuple):
    seconds: float
    cpu: float
    megabytes: float
    """The peak of the process so far."""


Costs = Iterator[tuple[str, Cost]]


@dataclass(frozen=True)
class Site:
    people: int
    """Beyond those of the demo."""
    root: Path
    database_url: str = ""

    @property
    def folder(self) -> Path:
        return self.root / "company"

    def write(self) -> None:
        from benchmarks.companies import write_company  # a child inherits the peak memory of its parent

        write_company(self.folder, self.people)

    def enter(self) -> None:
        """Make it the installation of this process and its children, with no setting of the user's own."""
        for name in [name for name in os.environ if name.startswith("ASKFIN_") and name != "ASKFIN_ENCODERS"]:
            del os.environ[name]
        os.environ["ASKFIN_TURNS_PER_MINUTE"] = "100000"
        os.environ.update(ASKFIN_HOME=str(self.root / "home"), ASKFIN_DATABASE_URL=self.database_url)


def measured(feature: str, site: Site) -> list[tuple[str, Cost]]:
    site.enter()
    tune_process()
    return list(import_module(f"benchmarks.{feature}").measure(site))


def typical(run: Callable[[], Cost], times: int) -> Cost:
    seconds, cpu, megabytes = zip(*(run() for _ in range(times)), strict=True)
    return Cost(median(seconds), median(cpu), max(megabytes))


def timed(work: Callable[[], object], times: int = 1) -> Cost:
    def run() -> Cost:
        started, cpu = time.perf_counter(), time.process_time()
        work()
        peak = _megabytes(resource.getrusage(resource.RUSAGE_SELF))
        return Cost(time.perf_counter() - started, time.process_time() - cpu, peak)

    return typical(run, times)


def command(*arguments: str, times: int = 1) -> Cost:
    """Of `askfin` with these arguments, from start to exit."""

    def run() -> Cost:
        started = time.perf_counter()
        with TemporaryFile("w+") as output:
            child = subprocess.Popen([ASKFIN, *arguments], stdout=output, stderr=output)
            _, status, usage = os.wait4(child.pid, 0)
            if status:
                output.seek(0)
                raise RuntimeError(output.read())
        return Cost(time.perf_counter() - started, usage.ru_utime + usage.ru_stime, _megabytes(usage))

    return typical(run, times)


def markdown(table: Iterable[Sequence[str]]) -> str:
    """The first row is the header, and the first column holds names."""
    rows = list(table)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * widths[0], *(":".rjust(width, "-") for width in widths[1:])])
    lines = ([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])] for name, *figures in rows)
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _megabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
