import os
import socket
import subprocess
import sys

import numpy as np
import pytest

from core.encoders import embedder, encoding_once, reranker, tagger
from core.encoders.install import install
from core.encoders.models import EMBEDDERS, REVISION_FILE

CASES = [
    ("en", "How much may a hotel cost?", "Lodging is limited to $200 a night.", "Invoices are paid weekly."),
    ("zh", "住酒店最多多少钱？", "住宿费每晚不超过400元。", "供应商货款每周支付一次。"),
]


def run(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )


@pytest.mark.parametrize(("language", "question", "answer", "other"), CASES)
def test_an_answer_scores_above_another_passage(language, question, answer, other):
    vectors = embedder(language).embed([question, answer, other])
    assert np.linalg.norm(vectors, axis=1) == pytest.approx(1)
    assert vectors[0] @ vectors[1] > vectors[0] @ vectors[2] + 0.1


def test_the_reranker_prefers_the_answer():
    language, question, *passages = CASES[-1]
    right, wrong = reranker(language).score(question, passages)
    assert right > wrong + 2


def test_within_a_turn_a_text_is_encoded_once():
    network, texts = embedder("en").network, [[101, 3345, 102], [101, 3309, 4171, 102]]
    with encoding_once():
        [(_, alone)], together = network.run(texts[1:]), dict(network.run(texts))
    afterwards = dict(network.run(texts))
    assert together[1] is alone and afterwards[1] is not alone
    assert together[0] == pytest.approx(afterwards[0], abs=0.1)


def test_vectors_keep_their_order_through_batching():
    texts = [f"{word} " * (200 - 20 * n) for n, word in enumerate(["train", "hotel", "tax", "meal", "visa"])]
    alone = np.concatenate([embedder("en").embed([text]) for text in texts])
    assert (embedder("en").embed(texts) * alone).sum(axis=1) == pytest.approx(1, abs=0.01)


def test_names_are_tagged_where_they_stand_however_long_the_text():
    text = "The invoice is still waiting for approval. " * 70 + "Please ask Maria Schneider."
    assert [text[tag.start : tag.end] for tag in tagger().tag(text) if "PER" in tag.label] == [
        "Maria",
        "Schneider",
    ]


def test_a_kept_encoder_needs_no_hub():
    embedder("en")
    code = "import sys, core.encoders as e; e.embedder('en').embed(['a']); print('huggingface_hub' in sys.modules)"
    assert run(code).stdout == "False\n"


def test_a_failed_download_says_what_to_do_and_leaves_no_folder(tmp_path):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        result = run(
            "import core.encoders as e; e.embedder('en')",
            ASKFIN_ENCODERS=str(tmp_path / "encoders"),
            HF_HOME=str(tmp_path / "hub"),
            HF_HUB_OFFLINE="1",
            HF_ENDPOINT=f"http://127.0.0.1:{unanswered.getsockname()[1]}",
        )
    assert "ASKFIN_ENCODERS" in result.stderr
    assert not [path for path in (tmp_path / "encoders").iterdir() if path.is_dir()]


def test_a_kept_encoder_of_another_revision_is_not_used(tmp_path, monkeypatch):
    monkeypatch.setenv("ASKFIN_ENCODERS", str(tmp_path))
    model = EMBEDDERS["en"]
    assert not model.installed
    model.folder.mkdir()
    (model.folder / REVISION_FILE).write_text("0" * 40)
    assert not model.installed
    install(model)
    assert model.installed
