"""Who a Slack user is, and who can read a channel."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any, Literal

from cachetools import TTLCache

from bot.slack.api import Api
from core.outbox import Rejected
from core.queues import RetryLater

CACHE_SECONDS = 300
MOST_CACHED = 20_000
LARGEST_CHANNEL = 5000
MOST_LOOKED_UP = 10
"""More unknown readers of a channel than this are found by listing the workspace."""

Standing = Literal["member", "guest", "outsider", "bot", "deactivated"]


@dataclass(frozen=True)
class User:
    id: str
    standing: Standing
    email: str = ""
    name: str = ""


class Directory:
    def __init__(self, api: Api, timer: Callable[[], float] = time.monotonic) -> None:
        self._api = api
        self._lock = threading.Lock()
        self._users = TTLCache[str, User](MOST_CACHED, CACHE_SECONDS, timer)
        self._listed = TTLCache[str, bool](1, CACHE_SECONDS, timer)

    def user(self, id: str) -> User:
        if known := self._cached(id):
            return known
        try:
            return self._remember(self._api.call("users_info", user=id)["user"])
        except Rejected as error:
            if str(error) not in ("user_not_found", "user_not_visible"):
                raise
            return User(id, "outsider")

    def by_email(self, email: str) -> User:
        return self._cached(email) or self._remember(
            self._api.call("users_lookupByEmail", email=email)["user"]
        )

    def everyone(self, *, patient: bool = False) -> Iterator[User]:
        return map(self._remember, self._api.pages("users_list", "members", patient=patient))

    def readers(self, channel: str, *, only_private: bool = False) -> list[User] | None:
        """The people who can read a channel, or None unless all are known to be members of the company.

        Asked afresh each time: a channel can be shared, or a guest invited, at any moment.
        """
        with suppress(Rejected, RetryLater):
            about = self._api.call("conversations_info", channel=channel)["channel"]
            shared = about.get("is_ext_shared") or about.get("is_pending_ext_shared")
            if shared or (only_private and not about.get("is_private")):
                return None
            members = self._api.pages("conversations_members", "members", channel=channel)
            ids = list(islice(members, LARGEST_CHANNEL + 1))
            if len(ids) <= LARGEST_CHANNEL and self._can_know(ids):
                people = [user for user in map(self.user, ids) if user.standing not in ("bot", "deactivated")]
                return people if all(user.standing == "member" for user in people) else None
        return None

    def _can_know(self, ids: list[str]) -> bool:
        def few_unknown() -> bool:
            return sum(self._cached(id) is None for id in ids) <= MOST_LOOKED_UP

        if few_unknown():
            return True
        with self._lock:
            listed_lately = "all" in self._listed
            self._listed.setdefault("all", True)
        if not listed_lately:
            list(islice(self.everyone(), MOST_CACHED // 2))
        return few_unknown()

    def _cached(self, key: str) -> User | None:
        with self._lock:
            return self._users.get(key)

    def _remember(self, found: Mapping[str, Any]) -> User:
        email = ((found.get("profile") or {}).get("email") or "").lower()
        user = User(found["id"], self._standing(found), email, found.get("real_name") or "")
        with self._lock:
            self._users[user.id] = user
            if email and user.standing == "member":
                self._users[email] = user
        return user

    def _standing(self, found: Mapping[str, Any]) -> Standing:
        # No flag means "external". In an Enterprise organisation a colleague may have another team.
        organisation = (found.get("enterprise_user") or {}).get("enterprise_id")
        ours = found.get("team_id") == self._api.team or (
            organisation and organisation == self._api.enterprise
        )
        if found.get("deleted"):
            return "deactivated"
        if found.get("is_bot") or found["id"] == "USLACKBOT":
            return "bot"
        if not ours or found.get("is_stranger"):
            return "outsider"
        return "guest" if found.get("is_restricted") or found.get("is_ultra_restricted") else "member"
