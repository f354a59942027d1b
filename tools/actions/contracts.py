"""Everything that a plan can do. The list is closed: a recipe can only arrange these."""

from dataclasses import dataclass

NOTHING = ""


@dataclass(frozen=True)
class Contract:
    takes: tuple[str, ...]
    """What the step that feeds it may give."""
    gives: str
    """Once the steps of `then` are done too."""
    outward: bool = False
    """It leaves askfin, so a person approves its exact payload first."""
    then: tuple[str, ...] = ()
    """What must follow it. The compiler adds these."""


_HEAR_BACK = ("wait_for_reply", "judge_reply", "ask_person")

CONTRACTS = {
    "look_up": Contract((NOTHING,), "known facts"),
    "send_email": Contract(("known facts",), "all facts", outward=True, then=_HEAR_BACK),
    "wait_for_reply": Contract(("letter",), "reply"),
    "judge_reply": Contract(("reply",), "judgement"),
    "ask_person": Contract(("judgement",), "confirmation"),
    "fill_form": Contract(("all facts",), "form"),
    "request_signature": Contract(("form",), "signed form", outward=True, then=_HEAR_BACK),
    "file_document": Contract(("signed form",), "filed form"),
    "write_record": Contract(("filed form",), "record"),
    "hand_over": Contract((NOTHING, "record"), "receipt", outward=True),
    "notify": Contract((NOTHING, "record", "receipt"), NOTHING),
}
