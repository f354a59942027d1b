"""Runs `askfin eval` on the loaded company, and prints the results."""

import json
from collections.abc import Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table
from sqlalchemy import select

from audit.log import chain
from audit.verify import verify
from bot.cli.asking import open_assistant
from bot.cli.operator import system_user
from core.clock import local_date
from core.errors import UserError
from core.messages import say
from eval_sets.cases import read_conversations
from eval_sets.go_live import KINDS, GoLive
from eval_sets.runner import Result, by_kind, run
from graph.assistant import Assistant
from graph.markdown import as_markdown


def against_loaded_company(paths: Sequence[Path], *, go_live: bool) -> list[Result]:
    sets = {path.stem: read_conversations(path) for path in paths}
    with open_assistant() as assistant:
        results = [
            result for name, cases in sets.items() for result in run(assistant, cases, name, system_user())
        ]
        return results + _go_live(assistant) if go_live else results


def _go_live(assistant: Assistant) -> list[Result]:
    store, company = assistant.store, assistant.companies.live()
    today = local_date(store.clock(), company.profile.timezone)
    results = list(run(assistant, GoLive(store, company, today).conversations(), "go-live", system_user()))
    with store.db.read() as connection:
        entries = select(chain.c.id, chain.c.outcome).where(chain.c.id.in_(r.answer.id for r in results))
        if set(connection.execute(entries)) != {(r.answer.id, r.answer.outcome) for r in results}:
            raise UserError("eval.not_logged")
    click.echo(say("en", "audit.whole", **vars(verify(store))), err=True)
    if unchecked := [kind for kind in KINDS if all(result.kind != kind for result in results)]:
        click.echo(say("en", "eval.unchecked", kinds=", ".join(unchecked)), err=True)
    return results


def report(results: Sequence[Result], listed: Sequence[Result], *, as_json: bool) -> None:
    kinds = by_kind(results)
    turns = [
        {
            "turn": r.key,
            "verdict": r.judgement.verdict,
            "say": r.say,
            "faults": r.judgement.faults,
            "text": as_markdown(r.answer),
        }
        for r in listed
    ]
    if as_json:
        click.echo(json.dumps({"kinds": kinds, "turns": turns}, ensure_ascii=False))
        return
    for result in listed:
        click.echo(
            f"{result.key} {result.judgement.verdict}: {result.say}\n    {'; '.join(result.judgement.faults)}"
        )
        click.echo(f"    [{result.answer.intent}] {' '.join(as_markdown(result.answer).split())[:200]}")
    table = Table("", *(say("en", f"eval.column_{name}") for name in kinds["all"]), box=None)
    for kind, figures in kinds.items():
        table.add_row(kind, *("" if figure is None else str(figure) for figure in figures.values()))
    Console(markup=False, width=120).print(table)
