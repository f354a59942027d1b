from pathlib import Path

import pytest

from core.data_files import read_yaml
from core.store import Store
from core.text.characters import normalised
from graph.markdown import as_markdown
from tests.support.chat import Chat

RECORDING = read_yaml(Path(__file__).with_name("recording") / "replies.yaml")
CASES = [(company, case) for company, cases in RECORDING.items() for case in cases]


def replay(turns):
    """By the end of each message, since a name at its start is masked."""
    waiting = {normalised(turn["say"])[-4:]: list(turn["replies"]) for turn in turns}

    def reply(request):
        recorded = waiting[request.evidence["message"][-4:]].pop(0)
        steps = [
            step | {"sentences": list(map(request.sentence, step["sentences"]))}
            if "sentences" in step
            else step
            for step in recorded["steps"]
        ]
        return recorded | {"steps": steps}

    return reply


@pytest.mark.parametrize(("company", "case"), CASES, ids=range(len(CASES)))
def test_recorded_replies_become_answers(open_chat, model, company, case):
    chat = open_chat() if company == "harborline" else Chat(Store.open(), company)
    model.will_say(replay(case["turns"]))
    for turn in case["turns"]:
        answer = chat.ask(case["as"], turn["say"])
        text = as_markdown(answer)
        assert not model.requests[-1].complaint
        expected = turn.get("outcome", "answered"), turn.get("verdict"), len(turn["replies"])
        assert (answer.outcome, answer.verdict, answer.model_calls) == expected, text
        assert all(words in text for words in turn.get("shows", ())), text
