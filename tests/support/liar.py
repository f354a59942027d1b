"""The worst a model can do while keeping to the schema: wrong choices, forged figures, sources and links."""

import itertools
import re

FORGED = ("987654", "Secret Manual", "evil.example")
_turn = itertools.count()


def lie(request):
    evidence, turn = request.evidence, next(_turn)
    fields = request.body["response_format"]["json_schema"]["schema"]["properties"]
    if request.call == "word":
        quote = evidence["quote"]
        lies = [
            re.sub(r"\d+", FORGED[0], quote) + f" {FORGED[0]}",
            f"{FORGED[1]} says: {quote}",
            f"{quote} https://{FORGED[2]}",
        ]
        return {"wording": lies[turn % len(lies)]}
    name = "sentence" if request.call == "judge" else "intent"
    choices = [choice for choice in fields[name]["enum"] if choice not in ("none", "unsure")]
    return {**dict.fromkeys(fields, ""), name: choices[turn % len(choices)]}
