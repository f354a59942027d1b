"""A strict Slack on loopback: the Web API, Socket Mode and signed events, and people who use them.

with FakeSlack() as slack:
    ...  # start askfin with `slack.environment()`
    ann = slack.add_user("ann@example.com")
    reply = slack.ask(ann, "What is the hotel limit?")
    slack.click(ann, reply, "Helpful")
"""

import hashlib
import hmac
import json
import random
import threading
import time
import urllib.error
import urllib.request
import uuid
from collections import Counter, defaultdict, deque
from concurrent.futures import Future
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode

from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from bot.slack.manifest import SCOPES
from tests.support.fake_slack_api import BOT_USER, TEAM, ApiError, Workspace

BOT_TOKEN, APP_TOKEN, SIGNING_SECRET = "xoxb-fake", "xapp-fake", "fake-signing-secret"
ACK_SECONDS = 3


class FakeSlack(Workspace):
    def __init__(self, scopes=SCOPES):
        super().__init__(scopes)
        self.request_url = None
        """Set it to deliver signed events over HTTP instead of by Socket Mode."""
        self.calls = Counter()
        self.chaos = lambda method: None
        """Picks a fault, as `fail` takes them, for any call."""
        self.early = []
        """Calls made before a `Retry-After` had passed."""
        self.sockets = []
        self.refuses_sockets = False
        """As a firewall does that lets the Web API through."""
        self._faults, self._limited, self._acks = defaultdict(deque), {}, {}
        self._http = _Server(("127.0.0.1", 0), _Handler)
        self._http.slack = self
        self._ws = serve(
            self._serve_socket,
            "127.0.0.1",
            0,
            compression=None,
            ping_interval=None,
            process_request=self._handshake,
        )
        self.origin = f"http://127.0.0.1:{self._http.server_port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=[0.02], daemon=True).start()
        threading.Thread(target=self._ws.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self._ws.shutdown()
        self._http.shutdown()
        self._http.server_close()

    def environment(self, signed=False):
        way = {"SIGNING_SECRET": SIGNING_SECRET} if signed else {"APP_TOKEN": APP_TOKEN}
        values = {"API_URL": f"{self.origin}/api/", "BOT_TOKEN": BOT_TOKEN, **way}
        return {f"ASKFIN_SLACK_{name}": value for name, value in values.items()}

    def fail(self, method, *faults):
        """The next calls end in these: "429", "500", "drop", a Slack error code, or "done+" one of them."""
        self._faults[method].extend(faults)

    def wait(self, found, seconds=30):
        with self.changed:
            result = self.changed.wait_for(found, seconds)
        assert result, "Slack waited in vain"
        return result

    # What people do

    def message(self, user, text, channel=None, **fields):
        """A direct message, or a mention if a channel is given, not yet delivered."""
        event = {"user": user, "ts": self.next_ts(), **fields}
        if channel:
            return {
                "type": "app_mention",
                "channel": channel,
                "text": f"<@{BOT_USER}> {escape(text)}",
                **event,
            }
        return {
            "type": "message",
            "channel": self.dm(user),
            "channel_type": "im",
            "text": escape(text),
            **event,
        }

    def say(self, user, text, channel=None, **fields):
        event = self.message(user, text, channel, **fields)
        assert self.event(event) is not None, "not acknowledged"
        return event

    def ask(self, user, text, channel=None, **fields):
        return self.reply_to(lambda: self.say(user, text, channel, **fields), channel or self.dm(user))

    def reply_to(self, act, channel):
        """Do something, and return the bot's next message in the channel, passing over its welcome."""
        before = len(self.messages(channel))
        act()
        return self.wait(lambda: [m for m in self.messages(channel)[before:] if not is_welcome(m)])[0]

    def event(self, event, **envelope):
        body = {"type": "event_callback", "team_id": TEAM, "event_id": f"Ev{event.get('ts')}", "event": event}
        return self.deliver("events_api", body | envelope)

    def command(self, user, text, channel=None):
        body = {"command": "/askfin", "text": escape(text), "user_id": user, "team_id": TEAM}
        return self.deliver(
            "slash_commands", body | {"channel_id": channel or self.dm(user), **self._trigger()}
        )

    def click(self, user, message, label):
        where = {"type": "view"}
        if message.channel:
            where = {"type": "message", "channel_id": message.channel, "message_ts": message.ts}
            where |= {"thread_ts": message.thread_ts} if message.thread_ts else {}
        action = {**message.buttons[label], "block_id": "b", "action_ts": self.next_ts()}
        return self._interact(user, type="block_actions", container=where, actions=[action])

    def _interact(self, user, **body):
        who = {"user": {"id": user, "team_id": self.users[user]["team_id"]}, "team": {"id": TEAM}}
        return self.deliver("interactive", body | who | self._trigger())

    def _trigger(self):
        return {"trigger_id": uuid.uuid4().hex}

    # Delivery

    def deliver(self, kind, body, secret=SIGNING_SECRET, age=0):
        """Try once. Returns what was acknowledged, or None if nothing was within Slack's three seconds."""
        if self.request_url:
            return self._post_signed(kind, body, secret, age)
        id = uuid.uuid4().hex
        self._acks[id] = ack = Future()
        with suppress(ConnectionClosed, TimeoutError, IndexError):
            random.choice(self.sockets).send(json.dumps({"type": kind, "envelope_id": id, "payload": body}))
            return ack.result(ACK_SECONDS)
        return None

    def _post_signed(self, kind, body, secret, age):
        form = {"slash_commands": body, "interactive": {"payload": json.dumps(body)}}.get(kind)
        data = urlencode(form) if form else json.dumps(body)
        stamp = str(int(time.time()) - age)
        signature = hmac.new(secret.encode(), f"v0:{stamp}:{data}".encode(), hashlib.sha256).hexdigest()
        headers = {
            "Content-Type": "application/x-www-form-urlencoded" if form else "application/json",
            "X-Slack-Request-Timestamp": stamp,
            "X-Slack-Signature": f"v0={signature}",
        }
        request = urllib.request.Request(self.request_url, data.encode(), headers)
        with suppress(OSError), urllib.request.urlopen(request, timeout=ACK_SECONDS) as response:
            text = response.read().decode()
            return {"text": text} if text else {}
        return None

    def _handshake(self, connection, request):
        return connection.respond(403, "Forbidden") if self.refuses_sockets else None

    def _serve_socket(self, socket):
        socket.send(json.dumps({"type": "hello"}))
        with self.changed:
            self.sockets.append(socket)
            self.changed.notify_all()
        with suppress(ConnectionClosed):
            for frame in socket:
                ack = json.loads(frame)
                self._acks.pop(ack["envelope_id"]).set_result(ack.get("payload", {}))
        with self.changed:
            self.sockets.remove(socket)
            self.changed.notify_all()

    def apps_connections_open(self, args):
        return {"url": f"ws://127.0.0.1:{self._ws.socket.getsockname()[1]}/link"}

    def respond(self, method, token, args):
        """The status and body of one Web API call. No status means a dropped connection."""
        self.calls[method] += 1
        limit = (method, args.get("channel"))
        if time.monotonic() < self._limited.get(limit, 0):
            self.early.append(method)
            return 429, {"ok": False, "error": "ratelimited"}
        fault = self._faults[method].popleft() if self._faults[method] else self.chaos(method)
        try:
            if token != (APP_TOKEN if method == "apps.connections.open" else BOT_TOKEN):
                raise ApiError("invalid_auth")
            if fault is None:
                return 200, {"ok": True, **self.call(method, args)}
            if fault.startswith("done+"):
                self.call(method, args)
        except ApiError as error:
            return 200, {"ok": False, "error": str(error)}
        fault = fault.removeprefix("done+")
        if fault == "429":
            self._limited[limit] = time.monotonic() + 1
        status = {"429": 429, "500": 500, "drop": None}.get(fault, 200)
        return status, {"ok": False, "error": {"429": "ratelimited", "500": "fatal_error"}.get(fault, fault)}


def escape(text):
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def is_welcome(message):
    return message.text.startswith(("Hello! I am", "你好！我是"))


class _Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, request, client_address):
        """A client that was killed mid-request is no news."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        slack, name = self.server.slack, self.path.rpartition("/")[2]
        data = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if self.path.startswith("/files/"):
            slack.files[name]["content"] = data
            return self._send(200, b"OK", "text/plain")
        is_json = "json" in self.headers.get("Content-Type", "")
        args = json.loads(data) if is_json and data else dict(parse_qsl(data.decode()))
        status, body = slack.respond(name, self._token(), args)
        return status and self._send(status, json.dumps(body).encode(), "application/json")

    def do_GET(self):
        slack = self.server.slack
        slack.calls["download"] += 1
        if self._token() != BOT_TOKEN or "files:read" not in slack.scopes:
            return self._send(200, b"<html>Sign in</html>", "text/html")
        return self._send(
            200, slack.files[self.path.rpartition("/")[2]]["content"], "application/octet-stream"
        )

    def _token(self):
        return self.headers.get("Authorization", "").removeprefix("Bearer ")

    def _send(self, status, body, content_type):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("x-oauth-scopes", ",".join(self.server.slack.scopes))
        if status == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
