"""`askfin mask`: what a language model would be shown."""

import json
import sys
from typing import Any

import click

from core.errors import UserError


@click.command()
@click.argument("text", required=False)
@click.option("--jsonl", is_flag=True, help='Read {"text": ...} lines from standard input and answer each.')
def command(text: str | None, jsonl: bool) -> None:
    """Show TEXT as a language model would see it. Nothing is sent or stored."""
    if jsonl == (text is not None):
        raise click.UsageError("Give either TEXT or --jsonl.")
    from pydantic import BaseModel, ValidationError

    from company.snapshot import Companies
    from core.store import Store
    from permissions.masking.masker import masker_for
    from permissions.masking.placeholders import Placeholders

    class Request(BaseModel):
        text: str

    store = Store.open()
    masker = masker_for(store, Companies(store).live())

    def answer(number: int, line: bytes) -> dict[str, Any]:
        try:
            masked = masker.mask(Request.model_validate_json(line).text, Placeholders())
        except ValidationError:
            return {"error": UserError("masking.bad_line", line=number).message()}
        except UserError as error:
            return {"error": error.message()}
        spans = [{"type": kind, "start": start, "end": end} for start, end, kind in masked.spans]
        return {"masked": masked.text, "spans": spans}

    if text is not None:
        click.echo(masker.mask(text, Placeholders()).text)
        return
    failed = False
    for number, line in enumerate(sys.stdin.buffer, 1):
        if line.strip():
            result = answer(number, line.removeprefix(b"\xef\xbb\xbf"))
            failed = failed or "error" in result
            click.echo(json.dumps(result))
    if failed:
        raise SystemExit(1)
