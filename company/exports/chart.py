"""The accounts that budgets and ledgers name: which are spend, and how each is spelt in both."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from company.accounts import levels
from company.exports.vocabulary import WORDS, says
from company.folder.sources import Export
from company.folder.words import fold
from core.text.characters import HAN, HAN_RANGE

_CODE = r"\d[\d.\-]+\d|\d{3}"
_CODE_FIRST = re.compile(rf"({_CODE})(?:\s*[-–·:\\_/]\s*|\s+|(?=[{HAN_RANGE}]))(?=[^\W\d])(?!\(?[kb]\b)(.+)")
_CODE_LAST = re.compile(rf"(.+?)\s*[(（\[]({_CODE})[)）\]]")
AGREEMENT = 0.75
"""How much of what the names say must fit a numbering, before it is trusted for the other accounts."""


class Account(NamedTuple):
    code: str
    label: str
    """With its code in front, and under its headings."""

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(map(fold, levels(self.label)))

    def is_under(self, other: "Account") -> bool:
        by_code = bool(other.code) and self.code.startswith(other.code) and self.code != other.code
        return by_code or (len(self.path) > len(other.path) and self.path[: len(other.path)] == other.path)


@lru_cache(maxsize=20_000)
def account_of(name: str, code: str = "", headings: tuple[str, ...] = ()) -> Account:
    """From `Rent (469)`, `469 - Rent`, or a name beside a code."""
    name = re.sub(r"(?i) \((opening |beginning )?balance (forward|as of|b/f)[^()]*\)$", "", name)
    if match := _CODE_LAST.fullmatch(name):
        name, code = match[1], code or match[2]
    elif (match := _CODE_FIRST.fullmatch(name)) and code in ("", match[1]):
        name, code = match[2], match[1]
    elif re.fullmatch(_CODE, name):
        name, code = "", code or name
    label = f"{code} {name}".strip().replace(" : ", ":")
    label = re.sub(rf"(?<=[{HAN_RANGE}）])[/_\\](?=[{HAN_RANGE}])", "-", label)
    if last := _CODE_FIRST.fullmatch(label.rpartition(":")[2].strip()):
        code = last[1]
    own = Account(code, label)
    above = [each for each in map(account_of, headings) if each.path[-1] not in own.path]
    return Account(code, ":".join([*(each.label for each in above), label]))


def class_of(text: str, *, is_type: bool = False) -> bool | None:
    """Whether an account's type, or a heading over accounts, says that they are spend."""
    text = match[2] if (match := _CODE_FIRST.fullmatch(text)) else text
    if says("accounts.spend_class", text):
        return True
    return (
        False
        if says("accounts.other_class", text) or (is_type and says("accounts.other_type", text))
        else None
    )


def is_class(text: str) -> bool:
    return class_of(text) is not None or says("accounts.both_classes", text)


@dataclass
class Use:
    """What one report shows of an account."""

    stated: bool | None = None
    """Whether its type or its heading says that it is spend."""
    rows: int = 0
    credits: int = 0
    with_project: int = 0
    total: Decimal = Decimal(0)

    def add(self, amount: Decimal, project: str) -> None:
        self.rows += 1
        self.credits += amount < 0
        self.with_project += bool(project)
        self.total += amount


class Verdict(NamedTuple):
    is_spend: bool
    is_sure: bool = True


@dataclass
class Chart:
    fixed: Sequence[str] = ()
    """The spellings of a table that is not read from exports, which the others follow."""
    types: dict[str, bool] = field(default_factory=dict)
    """From an exported chart of accounts, by code and by name: whether it is spend."""
    budgeted: set[str] = field(default_factory=set)

    def learn_type(self, account: Account, is_spend: bool) -> None:
        self.types |= dict.fromkeys(_keys(account), is_spend)

    def learn_budgeted(self, account: Account) -> None:
        self.budgeted.update(_keys(account))

    def sort(self, uses: dict[Account, Use], export: Export, *, all_spend: bool) -> dict[Account, Verdict]:
        """By what a person said, an account's type, its name, its number, and last by how it is used."""
        known = {account: self._known(account, use, export) for account, use in uses.items()}
        if all_spend:
            return {account: Verdict(said is not False) for account, said in known.items()}
        known = {account: _by_name(account) if said is None else said for account, said in known.items()}
        numbering = _numbering(known)
        is_full = False in known.values()
        verdicts = {}
        for account, use in uses.items():
            is_likely = _is_likely(account) or not self.budgeted.isdisjoint(_keys(account))
            if (said := known[account]) is not None:
                verdicts[account] = Verdict(said)
            elif numbering and re.match(numbering["codes"], account.code):
                verdicts[account] = Verdict(bool(re.match(numbering["spend"], account.code)))
            elif is_likely:
                verdicts[account] = Verdict(True)
            elif use.credits == use.rows and (is_full or use.rows > 2):
                verdicts[account] = Verdict(False, is_sure=False)
            else:
                is_apart = not use.with_project and any(other.with_project for other in uses.values())
                verdicts[account] = Verdict(not (is_full and is_apart), is_sure=not is_full)
        return verdicts

    def _known(self, account: Account, use: Use, export: Export) -> bool | None:
        names = {fold(account.label), *_keys(account)}
        for listed, is_spend in ((export.spend, True), (export.not_spend, False)):
            if not names.isdisjoint(map(fold, listed)):
                return is_spend
        typed = next((self.types[key] for key in _keys(account) if key in self.types), None)
        return typed if use.stated is None else use.stated

    def spellings(self, accounts: Iterable[Account]) -> dict[Account, str]:
        """One for each account, however the reports write it: that which shows the most of its place."""
        fixed = {account_of(name): name for name in self.fixed}
        every = list(dict.fromkeys([*fixed, *accounts]))
        every.sort(
            key=lambda account: (
                account not in fixed,
                -len(account.path),
                not account.code,
                account.label == account.code,
            )
        )
        by_code: dict[str, Account] = {}
        by_name: dict[str, list[Account]] = {}
        chosen = {}
        for account in every:
            alike = [other for other in by_name.get(account.path[-1], ()) if _are_one(account, other)]
            exact = [other for other in alike if other.path == account.path]
            same = by_code.get(account.code) or next(iter(exact or (alike if len(alike) == 1 else ())), None)
            chosen[account] = same or account
            if account.code:
                by_code.setdefault(account.code, chosen[account])
            if not same:
                by_name.setdefault(account.path[-1], []).append(account)
        return {account: fixed.get(best) or _placed(best, by_code) for account, best in chosen.items()}


def _keys(account: Account) -> list[str]:
    return [account.code] * bool(account.code) + [":".join(account.path)]


def _are_one(account: Account, other: Account) -> bool:
    shorter = min(len(account.path), len(other.path))
    return not (account.code and other.code) and account.path[-shorter:] == other.path[-shorter:]


def _placed(account: Account, by_code: dict[str, Account]) -> str:
    """`660201 办公费` becomes `660201 管理费用-办公费`, where there is a `6602 管理费用`."""
    for length in range(len(account.code) - 1, 3, -1) if len(account.path) == 1 else ():
        if above := by_code.get(account.code[:length]):
            mark = ":" if account.label.isascii() else "-"
            return f"{account.code} {mark.join([*levels(_placed(above, by_code)), *levels(account.label)])}"
    return account.label


def _by_name(account: Account) -> bool | None:
    for name in account.path:
        for kind in ("balance_sheet", "spend", "revenue"):
            if says(f"accounts.{kind}", name):
                return kind == "spend"
    return None


def _is_likely(account: Account) -> bool:
    return any(says("accounts.likely_spend", name) for name in account.path)


def _numbering(known: dict[Account, bool | None]) -> dict[str, str] | None:
    """The usual numbering that fits the names best, if one fits."""
    votes: Counter[tuple[str, bool]] = Counter()
    for account, said in known.items():
        if account.code and (said is not None or _is_likely(account)):
            votes[account.code, said is not False] += 1 if said is None else 3

    def agreement(numbering: dict[str, str]) -> int:
        fitting = (vote for vote in votes if re.match(numbering["codes"], vote[0]))
        return sum(
            votes[code, spend] for code, spend in fitting if bool(re.match(numbering["spend"], code)) == spend
        )

    is_chinese = any(HAN.search(account.label) for account in known)
    best: dict[str, str] = max(WORDS["accounts"]["numberings"]["zh" if is_chinese else "en"], key=agreement)
    return best if any(spend for _, spend in votes) and agreement(best) >= AGREEMENT * votes.total() else None
