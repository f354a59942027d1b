"""An OpenAI-compatible server on loopback that records what it is sent and says whatever it is told to."""

import hashlib
import json
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from core.data_files import read_yaml
from graph.llm import exam


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def call(self):
        return self.body["response_format"]["json_schema"]["name"]

    @property
    def complaint(self):
        """Why the reply before was refused."""
        return self.body["messages"][-1]["content"] if self.body["messages"][2:] else ""

    def sentence(self, words):
        """The number of the first sentence shown that has these words."""
        clauses = (clause for document in self.evidence["documents"] for clause in document["clauses"])
        return next(
            int(n) for clause in clauses for n, text in clause.items() if n.isdigit() and words in text
        )

    @property
    def evidence(self):
        return json.loads(self.body["messages"][1]["content"])


@dataclass
class Raw:
    """A whole response."""

    status: int
    body: dict


def completion(content, finish="stop", **more):
    message = {"role": "assistant", "content": content, **more}
    usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
    return Raw(200, {"choices": [{"index": 0, "message": message, "finish_reason": finish}], "usage": usage})


HANG, DRIP = object(), object()


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


class FakeModel:
    """A reply is text, a dict (sent as JSON), an HTTP status, `Raw`, HANG, DRIP, or a function of the request."""

    def __init__(self):
        self.requests = []
        self.replies = [500]
        self.embeds = True
        self.largest_batch = 2048
        self._closed = threading.Event()
        self._server = _Server(("127.0.0.1", 0), self._handler())
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closed.set()
        self._server.shutdown()
        self._server.server_close()

    def hang_up(self):
        self._closed.set()

    def will_say(self, *replies):
        """One reply for each request, and the last for all that follow."""
        self.replies = list(replies)

    @property
    def heard(self):
        return json.dumps([request.body for request in self.requests], ensure_ascii=False)

    def _reply_to(self, request):
        self.requests.append(request)
        if "input" in request.body and self.embeds:
            if len(request.body["input"]) > self.largest_batch:
                return 400, {"error": {"message": "batch size is invalid"}}
            data = [{"index": i, "embedding": _vector(text)} for i, text in enumerate(request.body["input"])]
            return 200, {"data": data}
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        reply = reply(request) if callable(reply) else reply
        if reply in (HANG, DRIP):
            return reply, None
        if isinstance(reply, int):
            return reply, {"error": {"message": "a secret of the server"}}
        if not isinstance(reply, Raw):
            reply = completion(reply if isinstance(reply, str) else json.dumps(reply))
        return reply.status, reply.body

    def _handler(self):
        model = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                headers = {name.lower(): value for name, value in self.headers.items()}
                status, reply = model._reply_to(Request(self.path, headers, body))
                if status is HANG:
                    model._closed.wait()
                    return
                with suppress(OSError):
                    self.send_response(200 if status is DRIP else status)
                    self.send_header("Content-Type", "application/json")
                    self.end_headers()
                    while status is DRIP and not model._closed.wait(0.05):
                        self.wfile.write(b" ")
                    self.wfile.write(json.dumps(reply).encode())

            def log_message(self, *_):
                pass

        return Handler


def _vector(text):
    """A bag of words, so that texts that share words lie close."""
    vector = [0.0] * 256
    for word in text.lower().split():
        vector[hashlib.sha256(word.strip(".,?").encode()).digest()[0]] += 1
    return vector


def knows_the_exam(otherwise):
    """A model that answers the exam rightly, and anything else with `otherwise`."""
    paper = read_yaml(Path(exam.__file__).with_suffix(".yaml"))
    right = {question["message"]: question["right"] for question in paper["questions"]}

    def reply(request):
        step = right.get(request.evidence["message"])
        return {"steps": [step]} if step else otherwise

    return reply
