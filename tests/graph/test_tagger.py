import json

import numpy as np
import pytest

from core.messages import LANGUAGES
from graph.nlu.tagger import Shown, model, tag
from training import grammar, tagger

EXAMPLES = """
size = 600
{period} = march
== start
(hello,|) how much went on [thing <goods>] (in [period {period}]|) (without [not <goods>]|) @measure=sum
list [thing <goods>] (charges|bills) @measure=list
== goods
|hotels|office rent|software|legal fees|fuel|cleaning supplies
"""


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_weights_were_trained_on_the_present_examples(language):
    for path in model.WEIGHTS.glob(f"*.{language}.npz"):
        domain = path.name.split(".")[0]
        with np.load(path) as stored:
            trained_on = json.loads(stored["about"].tobytes())["fingerprint"]
        assert trained_on == grammar.Grammar(domain, language).fingerprint, (
            f"python -m training.tagger {domain}"
        )


def test_a_trained_tagger_labels_words_that_no_example_has(tmp_path, monkeypatch):
    (tmp_path / "toy").mkdir()
    (tmp_path / "toy" / "en.txt").write_text(EXAMPLES)
    monkeypatch.setattr(grammar, "EXAMPLES", tmp_path)
    monkeypatch.setattr(tagger, "WEIGHTS", tmp_path)
    monkeypatch.setattr(model, "WEIGHTS", tmp_path)
    training = tagger.Training(grammar.Grammar("toy", "en"), "en")
    training.save("toy", training.fit())

    tagged = tag(
        "toy", "how much went on *printer ink* in May without taxis", "en", [Shown(34, 37, "period")]
    )

    assert [(span.label, span.words) for span in tagged.spans] == [
        ("thing", "printer ink"),
        ("period", "May"),
        ("not", "taxis"),
    ]
    assert tagged.best("measure") == "sum"
