"""The Web API of the fake Slack: one workspace, with Slack's documented errors, scopes and paging."""

import itertools
import json
import threading
import time
from dataclasses import dataclass, field

from tests.support.fake_slack_blocks import faults, live_parts, of_type, too_long, words

TEAM, BOT_USER, BOT_ID = "T1", "UBOT", "B1"
PAGE = 20
"""Slack may return fewer than were asked for, so this one always does."""

SCOPES = {
    "agents.sessions.setStatus": "chat:write",
    "chat.delete": "chat:write",
    "chat.postEphemeral": "chat:write",
    "chat.postMessage": "chat:write",
    "conversations.open": "im:write",
    "files.completeUploadExternal": "files:write",
    "files.getUploadURLExternal": "files:write",
    "files.info": "files:read",
    "users.info": "users:read",
    "users.list": "users:read",
    "users.lookupByEmail": "users:read.email",
}


class ApiError(Exception):
    pass


@dataclass
class Posted:
    """A message of the bot's."""

    channel: str
    ts: str
    sent: dict = field(repr=False)

    @property
    def thread_ts(self):
        return self.sent.get("thread_ts")

    @property
    def text(self):
        return "\n".join(words(self.sent.get("blocks", [])))

    @property
    def live(self):
        return live_parts(self.sent)

    @property
    def buttons(self):
        return {button["text"]["text"]: button for button in of_type(self.sent.get("blocks"), "button")}


class Workspace:
    def __init__(self, scopes):
        self.scopes = set(scopes)
        self.users = {BOT_USER: {"id": BOT_USER, "team_id": TEAM, "is_bot": True, "profile": {}}}
        self.channels, self.files, self.homes = {}, {}, {}
        self.posted, self.ephemeral, self.statuses, self.refused = [], [], [], []
        self.longest_message, self._opened = 11_000, {}
        self.changed = threading.Condition()
        self._serial = itertools.count(1)

    def next_ts(self):
        return f"{int(time.time())}.{next(self._serial):06d}"

    def add_user(self, email, name="", **flags):
        id = f"U{next(self._serial)}"
        profile = {"email": email} if email else {}
        self.users[id] = {"id": id, "team_id": TEAM, "real_name": name, "profile": profile, **flags}
        self.channels[self.dm(id)] = {"id": self.dm(id), "is_im": True, "members": [id, BOT_USER]}
        return id

    def add_channel(self, members, **flags):
        id = f"C{next(self._serial)}"
        self.channels[id] = {"id": id, "is_ext_shared": False, "members": [*members, BOT_USER], **flags}
        return id

    def add_file(self, name, content, **fields):
        id = f"F{next(self._serial)}"
        url = f"{self.origin}/files/{id}"
        self.files[id] = {"id": id, "name": name, "size": len(content), "url_private": url, **fields}
        self.files[id]["content"] = content
        return self._file(id)

    @staticmethod
    def dm(user):
        return f"D{user}"

    def messages(self, channel):
        return [message for message in self.posted if message.channel == channel]

    def call(self, method, args):
        if method in SCOPES:
            self._need(SCOPES[method])
        with self.changed:
            handler = getattr(self, method.replace(".", "_"), None)
            if handler is None:
                raise ApiError("unknown_method")
            result = handler(args)
            self.changed.notify_all()
        return result

    def auth_test(self, args):
        return {"team": "Example", "team_id": TEAM, "user_id": BOT_USER, "bot_id": BOT_ID, "url": self.origin}

    def users_info(self, args):
        if args["user"] not in self.users:
            raise ApiError("user_not_found")
        return {"user": self.users[args["user"]]}

    def users_list(self, args):
        if "limit" not in args:
            raise ApiError("limit_required")
        return _page("members", [user for user in self.users.values() if user["team_id"] == TEAM], args)

    def users_lookupByEmail(self, args):
        for user in self.users.values():
            if user["profile"].get("email", "").lower() == args["email"].lower() and not user.get("deleted"):
                return {"user": user}
        raise ApiError("users_not_found")

    def conversations_open(self, args):
        if self.users_info({"user": args["users"]})["user"].get("deleted"):
            raise ApiError("user_disabled")
        return {"channel": {"id": self.dm(args["users"])}}

    def conversations_info(self, args):
        return {"channel": {k: v for k, v in self._channel(args, "read").items() if k != "members"}}

    def conversations_members(self, args):
        return _page("members", self._channel(args, "read")["members"], args)

    def conversations_history(self, args):
        return self._history(args, None)

    def conversations_replies(self, args):
        return self._history(args, args["ts"])

    def chat_postMessage(self, args):
        self._channel(args)
        self._check(args.get("blocks", []), 50)
        if not args.get("text") or len(args["text"]) > 4000:
            raise ApiError("no_text" if not args.get("text") else "msg_too_long")
        if too_long(args.get("blocks", []), self.longest_message):
            raise ApiError("msg_blocks_too_long")
        if self._opened.pop(args["channel"], args.get("thread_ts")) != args.get("thread_ts"):
            self.refused.append("a reply outside the thread that its status opened")
        self.posted.append(message := Posted(args["channel"], self.next_ts(), args))
        return {"channel": message.channel, "ts": message.ts}

    def chat_postEphemeral(self, args):
        if args["user"] not in self._channel(args)["members"]:
            raise ApiError("user_not_in_channel")
        self.ephemeral.append(Posted(args["channel"], self.next_ts(), args))
        return {"message_ts": self.ephemeral[-1].ts}

    def chat_delete(self, args):
        self.posted[:] = [
            each for each in self.posted if (each.channel, each.ts) != (args["channel"], args["ts"])
        ]
        return {"channel": args["channel"], "ts": args["ts"]}

    def agents_sessions_setStatus(self, args):
        if "thread_ts" not in args:
            raise ApiError("thread_ts_required")
        if args["status"] not in ("active", "processing", "suspended", "closed"):
            raise ApiError("invalid_status")
        if args["status"] == "processing":
            self._opened[args["channel_id"]] = args["thread_ts"]
        self.statuses.append(args["status"])
        return {}

    def views_publish(self, args):
        self._check(args["view"]["blocks"], 100)
        self.homes[args["user_id"]] = Posted("", "", args["view"])
        return {}

    def files_info(self, args):
        if args["file"] not in self.files:
            raise ApiError("file_not_found")
        return {"file": self._file(args["file"])}

    def files_getUploadURLExternal(self, args):
        file = self.add_file(args["filename"], b"")
        return {"file_id": file["id"], "upload_url": file["url_private"]}

    def files_completeUploadExternal(self, args):
        ids = [file["id"] for file in json.loads(args["files"])]
        for id in ids:
            self.files[id]["shared_in"] = self._channel({"channel": args["channel_id"]})["id"]
        return {"files": [self._file(id) for id in ids]}

    def _file(self, id):
        return {name: value for name, value in self.files[id].items() if name != "content"}

    def _need(self, scope):
        if scope not in self.scopes:
            raise ApiError("missing_scope")

    def _channel(self, args, right=None):
        channel = self.channels.get(args["channel"])
        if channel is None:
            raise ApiError("channel_not_found")
        if right:
            kinds = {"is_im": "im", "is_mpim": "mpim", "is_private": "groups"}
            self._need(f"{next((v for k, v in kinds.items() if channel.get(k)), 'channels')}:{right}")
        return channel

    def _check(self, blocks, most):
        if found := list(faults(blocks, most)):
            self.refused += found
            raise ApiError("invalid_blocks")

    def _history(self, args, thread_ts):
        self._channel(args, "history")
        found = [
            {"ts": each.ts, "user": BOT_USER, "bot_id": BOT_ID, "metadata": each.sent.get("metadata", {})}
            for each in reversed(self.messages(args["channel"]))
            if each.thread_ts == thread_ts and float(each.ts) > float(args.get("oldest", 0))
        ]
        if args.get("include_all_metadata") not in ("1", "true", True):
            found = [
                {**each, "metadata": {"event_type": each["metadata"].get("event_type")}} for each in found
            ]
        return _page("messages", found, args)


def _page(name, rows, args):
    start = int(args.get("cursor") or 0)
    end = start + min(PAGE, int(args.get("limit", PAGE)))
    return {name: rows[start:end], "response_metadata": {"next_cursor": str(end) if end < len(rows) else ""}}
