"""Whether a message is about receipts, and the request that it then makes or changes."""

from collections.abc import Sequence
from dataclasses import replace

from core.errors import UserError
from graph.nlu.dialogue import Move, Route
from graph.nlu.draft import open_question
from graph.nlu.reader import Reading
from graph.receipts.intake import take_in
from graph.receipts.planning import ASKED, corrected_receipts
from graph.receipts.remarks import Remarks, read_remarks
from graph.receipts.words import pattern
from graph.requests.receipts import Receipts
from graph.turn.frames import MOST_MESSAGES, Frame
from graph.turn.link import set_back
from graph.turn.state import Deps, Routed, Task
from graph.wording import Words
from graph.workflows.phrases import verdict_in
from tools import gate
from tools.receipts.checking import Presented, check_receipts
from tools.receipts.receipt import MOST_RECEIPTS, Facts

_ROUTE = Route(Receipts.kind, {}, [])
_ABOUT_ANY_FILE = (
    "off_topic",
    "fragment",
    "file_claim",
    "spend_check",
    "greeting",
    "thanks",
    "help",
    "action",
)
_RIVALS = ("spend_check", "mileage", "file_claim")
"""Later requests to which "file it" would refer."""


def may_choose(text: str, last: Frame | None, deps: Deps) -> bool:
    """Whether "the first" may be an option of the last reply. In "leave out the first" it is a receipt."""
    if deps.question.files:
        return False
    is_about_them = last and isinstance(last.request, Receipts)
    return not (
        is_about_them and any(pattern(f"said.{cue}").search(text) for cue in ("drop", "only", "file"))
    )


def rerouted(routed: Sequence[Routed], frames: Sequence[Frame], deps: Deps) -> list[Routed]:
    """A question about something else is answered as usual, with the files read beside it."""
    first = routed[0].reading
    whole = replace(first, text=" ".join(each.reading.text for each in routed))
    others = [_apart(each, frames) for each in routed]
    if deps.question.files:
        return [*(each for each in others if not _is_about_the_files(each.reading)), Routed(whole, _ROUTE)]
    if not (base := _base(frames)):
        return others
    if base is frames[-1] and (routed[0].route.repeats or _confirms(first.text, base)):
        return [Routed(whole, _ROUTE)]
    if routed[0].route.intent == "run_status" and verdict_in(first.text):
        return others
    try:
        said = _remarks(whole, base, _request(base), deps)
    except UserError:  # the receipts have been forgotten
        return others
    if base is not frames[-1]:
        is_named = said.which or said.names_a_field or pattern("said.a_receipt").search(first.text)
        is_meant = is_named or said.claim.get("filing") or (said.lines and said.lines.places)
        later = frames[frames.index(base) + 1 :]
        if all(frame.request.kind == "policy" for frame in later):  # which has no figure to correct
            is_meant = is_meant or said.facts.keys() & {"total", "tax", "day"}
        is_rivalled = not said.lines and any(_is_a_rival(frame, said) for frame in later)
        said.is_clear &= bool(is_meant) and not is_rivalled
    is_a_comment = base is frames[-1] and "run" not in base.references and _is_a_comment(first, said)
    return [Routed(whole, _ROUTE)] if said.is_clear or is_a_comment else others


def task_of(reading: Reading, frames: Sequence[Frame], deps: Deps) -> Task:
    context, words, base = deps.admitted, Words(reading.language), _base(frames)
    if base and deps.question.files and not _adds_to(base, reading.text):
        base = None
    request, fault, notes = _request(base) if base else Receipts(), None, list[str]()
    references = {"run": base.references["run"]} if base and "run" in base.references else {}
    try:
        if deps.question.files:
            request, notes = _with_files(request, deps, words)
        if request.receipts:
            said = _remarks(reading, base, request, deps)
            notes += [] if said.claim.get("filing") else _taken_for_the_claim(said, deps, words)
            if said.says_more and not (said.is_clear or deps.question.files):
                notes.append(words("receipts.unchanged"))
            if said.names_another:
                notes.append(words("receipts.your_own"))
            if said.doubt and said.doubt.slot == "claim":  # the amount that answers it completes the order
                request = request.patched(said.claim)
            request = _amended(request, said, reading, base, deps)
    except UserError as raised:
        fault = raised
    frame = Frame(
        request=request,
        question=base.question if base and not deps.question.files else reading.text,
        messages=[*(base.said if base else ()), reading.text][-MOST_MESSAGES:],
        language=reading.language,
        references=references
        | ({ASKED: base.references[ASKED]} if fault and base and ASKED in base.references else {}),
    )
    # A message whose files were all unread leaves the earlier receipts standing.
    move: Move = "vary" if base or (frames and not request.receipts) else "new"
    task = Task(
        reading=reading,
        move=move,
        frame=frame,
        confidence=1,
        policy_chance=0,
        may_be_an_order=False,
        notes=notes,
    )
    if fault:
        set_back(task, fault, context)
    return task


def _taken_for_the_claim(said: Remarks, deps: Deps, words: Words) -> list[str]:
    """The check shows neither, so the reply says that they were heard."""
    projects = [deps.admitted.company.projects[id].name for id in said.claim.get("projects", ())]
    heard = {"reason": said.claim.get("reason"), "project": projects}
    return [words(f"receipts.{name}_taken", value=value) for name, value in heard.items() if value]


def _apart(routed: Routed, frames: Sequence[Frame]) -> Routed:
    follows = [at for at in routed.route.follows if not isinstance(frames[at].request, Receipts)]
    return Routed(routed.reading, replace(routed.route, follows=follows))


def _is_a_rival(frame: Frame, said: Remarks) -> bool:
    """A question that was left unanswered does not take "file it" from the receipts."""
    return frame.intent in _RIVALS or bool(
        frame.asking and (frame.request.acts or "filing" not in said.claim)
    )


def _is_about_the_files(reading: Reading) -> bool:
    if reading.intent == "handoff":
        return False
    is_weak = reading.intents[reading.intent] < 0.8 or reading.intent in _ABOUT_ANY_FILE
    return is_weak or not reading.text or bool(pattern("said.about_it").search(reading.text))


def _is_a_comment(reading: Reading, said: Remarks) -> bool:
    """It changes no figure, but would be misread as a request of its own."""
    if reading.intent in ("handoff", "thanks") or pattern("said.question").search(reading.text):
        return False
    return said.holds_back or bool(
        reading.intent != "cancel" and pattern("said.comment").search(reading.text)
    )


def _base(frames: Sequence[Frame]) -> Frame | None:
    return next((f for f in frames if isinstance(f.request, Receipts) and f.request.receipts), None)


def _request(frame: Frame) -> Receipts:
    assert isinstance(frame.request, Receipts)
    return frame.request


def _adds_to(base: Frame, text: str) -> bool:
    """Files sent one by one with no words belong together, until a claim has been proposed for them."""
    return bool(pattern("said.more").search(text)) if text else "run" not in base.references


def _confirms(text: str, base: Frame) -> bool:
    return ASKED in base.references and len(base.options) == 1 and verdict_in(text) == "approved"


def _with_files(request: Receipts, deps: Deps, words: Words) -> tuple[Receipts, list[str]]:
    context = deps.admitted
    gate.authorize(context, check_receipts, {"receipts": [{"id": ""}]})  # before any file is opened
    read, unread = take_in(deps.question.files, MOST_RECEIPTS - len(request.receipts), context, words)
    held = {each.id for each in request.receipts}
    more = [Presented(id=each.id) for each in read if each.id not in held]
    return request.patched({"receipts": [*request.receipts, *more], "claim": None}), unread


def _remarks(reading: Reading, base: Frame | None, request: Receipts, deps: Deps) -> Remarks:
    asked = (base.references.get(ASKED, "").partition(" ")[2] or base.asking) if base else ""
    text = base.options[0] if base and _confirms(reading.text, base) else reading.text
    receipts = corrected_receipts(request, deps.admitted)
    words, with_files = Words(reading.language), bool(deps.question.files)
    return read_remarks(text, receipts, asked, deps.admitted, words, with_files=with_files)


def _amended(request: Receipts, said: Remarks, reading: Reading, base: Frame | None, deps: Deps) -> Receipts:
    if said.doubt:
        raise said.doubt
    receipts = list(request.receipts)
    for at in _meant(said, request, base, deps) if said.facts else ():
        facts = Facts.model_validate(dict(receipts[at].said) | said.facts)
        receipts[at] = receipts[at].model_copy(update={"said": facts})
    for at, number in said.lines.places if said.lines else ():
        others = [each for each in receipts[at].left_out if each != number]
        left_out = sorted([*others, number]) if said.lines and said.lines.leaves_out else others
        receipts[at] = receipts[at].model_copy(update={"left_out": left_out})
    if said.drops or said.keeps_only:
        receipts = [each for at, each in enumerate(receipts) if (at in said.which) != said.drops]
        if not receipts:
            raise open_question("receipts.none_left", "")
    if "reason" in said.claim:  # what it was for may change what the policy says of it
        receipts = [
            each.model_copy(update={"rulings": each.rulings if said.claim.get("filing") else None})
            for each in receipts
        ]
    text = reading.text
    can_claim = bool(pattern("said.can_claim").search(text))
    # Only a claim that is being put together or corrected goes on being filed, and not one that was refused.
    is_under_way = bool(base and (base.asking or base.references))
    is_another_sum = len(receipts) != len(request.receipts) or "total" in said.facts or said.lines
    changes = {
        "receipts": receipts,
        "asks_if_claimable": can_claim,
        "more_was_said": request.more_was_said or said.says_more,
        "filing": request.filing and is_under_way and not (can_claim or said.holds_back),
        "projects": request.projects if is_under_way or not request.filing else [],
        "claim": None if is_another_sum else request.claim,
    }
    return request.patched(changes | said.claim)


def _meant(said: Remarks, request: Receipts, base: Frame | None, deps: Deps) -> list[int]:
    """The receipts that a correction is for."""
    ids = [each.id for each in request.receipts]
    asked = base.references.get(ASKED, "").partition(" ")[0] if base and not deps.question.files else ""
    if said.which or len(ids) == 1:
        return said.which or [0]
    if asked in ids:
        return [ids.index(asked)]
    receipts = corrected_receipts(request, deps.admitted)
    if len({each.number or each.id for each in receipts}) == 1:
        return list(range(len(ids)))
    stays = [at for at, each in enumerate(receipts) if each.item == "lodging"]
    if said.facts.keys() <= {"place", "count", "item"} and (len(stays) == 1 or deps.question.files):
        return stays if len(stays) == 1 else []
    if deps.question.files:
        return []  # a figure sent with several files may be their sum, or any one's
    text = deps.question.text.strip()
    words = Words(deps.language)
    options = [words("receipts.option_which", position=at + 1, said=text) for at in range(len(ids))]
    raise open_question("receipts.which", "", options[:8])
