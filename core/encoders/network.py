"""One converted model, running: token ids in, a vector for each token out."""

import json
import logging
import os
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

import numpy as np
from cachetools import TTLCache
from numpy.typing import NDArray
from tokenizers import CompiledTokenizer, Tokenizer

from core.encoders.models import EncoderSettings, Model
from core.errors import SetupError, UserError

log = logging.getLogger(__name__)

Vectors = NDArray[np.float32]

_TOKENS_A_BATCH = 512
_MOST_REMEMBERED = 32
_WORKERS = min(os.cpu_count() or 1, 4)
_loading = threading.Lock()
_failed: TTLCache[Model, SetupError] = TTLCache(maxsize=16, ttl=60)
"""With no network a download is slow to fail, and every question would wait for it in turn."""
_known: ContextVar[dict[tuple[object, ...], Vectors] | None] = ContextVar("encoded", default=None)


@contextmanager
def encoding_once() -> Iterator[None]:
    """Within the block, such as one turn, a network reads each text once, however many ask for it."""
    outer = _known.set({})
    try:
        yield
    finally:
        _known.reset(outer)


class Network:
    def __init__(self, folder: Path, tokenizer: CompiledTokenizer) -> None:
        import ctranslate2

        self.config = json.loads((folder / "source.json").read_bytes())
        self.tokenizer = tokenizer
        with np.load(folder / "head.npz") as head:
            self._head = dict(head)
        precision = EncoderSettings.from_environment().encoder_precision
        # One thread a call: a question is too short to share out, and the other cores serve other people.
        self._encoder = ctranslate2.Encoder(
            str(folder), compute_type=precision, intra_threads=1, inter_threads=_WORKERS
        )

    def run(self, ids: Sequence[list[int]], *, singly: bool = False) -> Iterator[tuple[int, Vectors]]:
        """Each input's position and its tokens' vectors, in no set order. They must not be changed.

        Batches are faster, but an input's rounding then depends on the others.
        """
        if (known := _known.get()) is None or len(ids) > _MOST_REMEMBERED:
            yield from self._run(ids, singly)
            return
        keys = [(self, *each) for each in ids]
        new = [i for i, key in enumerate(keys) if key not in known]
        for at, states in self._run([ids[i] for i in new], singly):
            known[keys[new[at]]] = states
        yield from enumerate(known[key] for key in keys)

    def _run(self, ids: Sequence[list[int]], singly: bool) -> Iterator[tuple[int, Vectors]]:
        def forward(batch: list[int]) -> Vectors:
            return np.array(self._encoder.forward_batch([ids[i] for i in batch]).last_hidden_state)

        batches = [[i] for i in range(len(ids))] if singly else list(_batches(ids))
        with ExitStack() as stack:
            # A pool of its own, so that a question does not queue behind a whole document.
            each = stack.enter_context(ThreadPoolExecutor(_WORKERS)).map if len(batches) > 1 else map
            for batch, output in zip(batches, each(forward, batches), strict=True):
                yield from ((i, states[: len(ids[i])]) for i, states in zip(batch, output, strict=True))

    def linear(self, name: str, states: Vectors) -> Vectors:
        """Apply one layer of the model's task head."""
        result: Vectors = np.einsum("...i,oi->...o", states, self._head[f"{name}.weight"])
        return result + np.asarray(self._head[f"{name}.bias"], np.float32)


def network(model: Model) -> Network:
    with _loading:
        if failure := _failed.get(model):
            raise failure.with_traceback(None)
        try:
            return _load(model)
        except SetupError as error:
            log.error("%s", error.for_operator())
            _failed[model] = error
            raise


@cache
def _load(model: Model) -> Network:
    if not model.installed:
        from core.encoders.install import install

        install(model)
    shared = model.vocabulary_of
    try:
        return Network(model.folder, _load(shared).tokenizer if shared else _tokenizer(model.folder))
    except UserError:
        raise
    except Exception as error:  # three libraries read the folder, each with errors of its own
        raise SetupError("encoders.damaged", folder=model.folder, why=type(error).__name__) from error


def _tokenizer(folder: Path) -> CompiledTokenizer:
    tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
    tokenizer.padding = tokenizer.truncation = None
    return tokenizer.compile()


def _batches(ids: Sequence[list[int]]) -> Iterator[list[int]]:
    """Inputs of like length go together, so that little time is spent on padding."""
    batch: list[int] = []
    for i in sorted(range(len(ids)), key=lambda i: len(ids[i])):
        if batch and (len(batch) + 1) * len(ids[i]) > _TOKENS_A_BATCH:
            yield batch
            batch = []
        batch.append(i)
    if batch:
        yield batch
