"""The process's own log: a JSON object a line, with nobody's name, words or figures."""

import json
import logging
import sys
import threading
import traceback
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
OURS = ("admin", "audit", "bot", "company", "core", "graph", "kb", "llm", "permissions", "scheduler", "tools")
MOST_CAUSES = 5


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, Any] = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "at": _place(record.pathname, record.lineno),
        }
        # Libraries quote what they handle: Bolt an event, Flask an address with a sign-in token in it.
        if _place(record.pathname, 0).partition("/")[0] in OURS:
            line["message"] = _message(record)
        if record.exc_info and record.exc_info[1]:
            line["errors"] = _errors(record.exc_info[1])
        return json.dumps(line, ensure_ascii=False)


def log_faults_only() -> None:
    """For a command that runs once: what goes wrong is written in the same form, and nothing else."""
    assert logging.lastResort
    logging.lastResort.setFormatter(JsonLines())


def log_for_serving() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    logging.raiseExceptions = False  # a record that cannot be written would be printed raw
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of any request that waits
    log = logging.getLogger("askfin")
    log.setLevel(logging.INFO)
    sys.excepthook = lambda _, error, __: log.critical("askfin failed", exc_info=error)
    threading.excepthook = lambda fault: log.critical("a thread failed", exc_info=fault.exc_value)


def _message(record: logging.LogRecord) -> str:
    from core.outages import named

    values = tuple(named(each) if isinstance(each, BaseException) else each for each in record.args or ())
    return str(record.msg) % values if values else str(record.msg)


def _errors(last: BaseException) -> list[dict[str, Any]]:
    """The error and its causes, each as its type and stack."""
    from core.outages import named

    errors: list[dict[str, Any]] = []
    error: BaseException | None = last
    while error is not None and len(errors) < MOST_CAUSES:
        frames = traceback.walk_tb(error.__traceback__)
        stack = [f"{_place(f.f_code.co_filename, line)} {f.f_code.co_name}" for f, line in frames]
        errors.append({"type": named(error), "stack": stack})
        error = error.__cause__ or error.__context__
    return errors


def _place(file: str, line: int) -> str:
    return f"{file.rpartition('site-packages/')[2].removeprefix(f'{ROOT}/')}:{line}"
