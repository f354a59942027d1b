"""The settings that the manual gives, against stand-ins that keep each provider's documented rules."""

import json
import re
from pathlib import Path

import pytest

from graph.llm.replies import Reply
from llm.calls import Call
from llm.client import Chat
from llm.faults import NoReply
from llm.settings import ModelSettings
from permissions.masking.placeholders import Placeholders
from tests.support.fake_model import Raw, completion

MANUAL = (Path(__file__).parents[2] / "docs" / "models.md").read_text("utf-8")
REPLY = json.dumps({"steps": [{"kind": "help"}]})
THINKING = 2_500
STANDARD = {"model", "messages", "stream", "max_completion_tokens", "response_format", "reasoning_effort"}
STANDARD |= {"tools", "tool_choice", "parallel_tool_calls"}


def refuse(why):
    return Raw(400, {"error": {"message": why, "type": "invalid_request_error"}})


def form(body):
    return body.get("response_format", {}).get("type")


def think(limit):
    """Thinking is paid for out of the reply's tokens."""
    return completion(REPLY) if limit > THINKING else completion("", "length")


def lacks_the_word_json(body):
    return form(body) == "json_object" and "json" not in json.dumps(body["messages"]).lower()


def openai(body):
    declared = body.get("response_format", {}).get("json_schema", {})
    if unknown := body.keys() - STANDARD:
        return refuse(f"Unsupported parameter: {unknown}")
    if declared.get("strict") and declared["schema"].get("additionalProperties") is not False:
        return refuse("In strict mode, additionalProperties must be false")
    if declared and not re.fullmatch(r"[\w-]{1,64}", declared["name"]):
        return refuse("Invalid name")
    return think(body["max_completion_tokens"])


def deepseek(body):
    if form(body) == "json_schema":
        return refuse("This response_format type is unavailable now")
    if isinstance(body.get("tool_choice"), dict):
        return refuse("Thinking mode does not support this tool_choice")
    return (
        refuse("Prompt must contain json")
        if lacks_the_word_json(body)
        else think(body.get("max_tokens", 4096))
    )


def qwen(body):
    if body.get("enable_thinking", True) and (form(body) or "tool_choice" in body):
        return refuse("Json mode response is not supported when enable_thinking is true")
    if form(body) == "json_schema" or lacks_the_word_json(body):
        return refuse("'messages' must contain the word 'json', and this model has no JSON Schema mode")
    return completion(REPLY)


def anthropic(body):
    """It ignores `response_format` and `strict`."""
    if not isinstance(body.get("tool_choice"), dict):
        return completion("Here is what I would do: offer help.")
    function = {"name": body["tool_choice"]["function"]["name"], "arguments": REPLY}
    return completion(None, "tool_calls", tool_calls=[{"id": "1", "type": "function", "function": function}])


def ollama(body):
    """It ignores `max_completion_tokens`, so nothing but `max_tokens` ends a reply that runs on."""
    return think(body["max_tokens"]) if "max_tokens" in body and form(body) else Raw(500, {"error": "ran on"})


def vllm(body):
    return (
        think(body["max_completion_tokens"]) if form(body) else completion("<think>Hm.</think> Some prose.")
    )


PROVIDERS = {
    "OpenAI": openai,
    "Azure": openai,
    "DeepSeek": deepseek,
    "Qwen": qwen,
    "Anthropic": anthropic,
    "Ollama": ollama,
    "vLLM": vllm,
}


def ask(model, provider):
    model.will_say(lambda request: PROVIDERS[provider](request.body))
    call = Call(name="plan", instructions="Plan.", evidence={"message": "hi"}, reply=Reply, check=lambda r: r)
    text, _ = Chat(ModelSettings.from_environment(), "little").complete(call.messages(str), call.schema)
    return call.read(text, Placeholders())


@pytest.mark.parametrize("provider", PROVIDERS)
def test_the_manuals_settings_work(model, monkeypatch, provider):
    [row] = re.findall(rf"(?m)^\| {provider} \|.*", MANUAL)
    for name, value in re.findall(r"`(ASKFIN_\w+)='?([^`']+)'?`", row):
        monkeypatch.setenv(name, value)
    assert ask(model, provider).steps[0].kind == "help"


@pytest.mark.parametrize(
    ("provider", "tokens", "cause", "detail"),
    [
        ("OpenAI", "600", "cut_off", ""),
        ("DeepSeek", "", "bad_request", "unavailable"),
        ("Qwen", "", "bad_request", "thinking"),
    ],
)
def test_wrong_settings_name_their_cause(model, monkeypatch, provider, tokens, cause, detail):
    monkeypatch.setenv("ASKFIN_MODEL_REPLY_TOKENS", tokens)
    with pytest.raises(NoReply) as raised:
        ask(model, provider)
    assert raised.value.cause == cause and detail in raised.value.detail
