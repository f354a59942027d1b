"""Groups questions by the test that decides who is given an approved answer."""

from collections import Counter, defaultdict

from kb import likeness

_MOST_LOOKED_AT, _MOST_COMPARED = 200, 6


class Groups:
    """A question meets only a few groups that share its words, so the work grows as the questions do."""

    def __init__(self) -> None:
        self._firsts: list[tuple[str, str]] = []
        self._having: dict[str, list[int]] = defaultdict(list)
        self._known: dict[tuple[str, str], int] = {}

    def number(self, question: str, answer: str = "") -> int:
        """Of the group that it belongs to, from 0. Opposite answers to one question make two groups."""
        if (question, answer) not in self._known:
            self._known[question, answer] = self._place(question, answer)
        return self._known[question, answer]

    def _place(self, question: str, answer: str) -> int:
        keys = sorted(likeness.keys(question))
        shared = Counter(group for key in keys for group in self._having[key][:_MOST_LOOKED_AT])
        for group, _ in shared.most_common(_MOST_COMPARED):
            asked, answered = self._firsts[group]
            if not likeness.opposed(answered, answer) and likeness.same_question(asked, question):
                return group
        for key in keys:
            self._having[key].append(len(self._firsts))
        self._firsts.append((question, answer))
        return len(self._firsts) - 1
