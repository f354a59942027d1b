import os
from pathlib import Path

import click

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@click.argument("sets", nargs=-1, type=FILE)
@click.option("--go-live", is_flag=True, help="Check the loaded company before launch.")
@click.option("--baseline", type=FILE, help="Fail only on turns that do worse than in this file.")
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Save this run as a baseline.")
@click.option("--accept", is_flag=True, help="Rewrite the baseline from this run, and list what got worse.")
@click.option("--company", "companies", multiple=True, help="Of askfin's own sets, only this company's.")
@click.option("--failures", is_flag=True, help="List every turn that is not right, not only regressions.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(
    sets: tuple[Path, ...],
    go_live: bool,
    baseline: Path | None,
    save: Path | None,
    accept: bool,
    companies: tuple[str, ...],
    failures: bool,
    as_json: bool,
) -> None:
    """Score conversation sets against the loaded company. With none, run askfin's own."""
    from bot.cli import evaluation
    from bot.cli.operator import system_user
    from core.messages import say
    from eval_sets import baselines, runner

    if sets or go_live:
        if accept and not baseline:
            raise click.UsageError("--accept needs --baseline.")
        results = evaluation.against_loaded_company(sets, go_live=go_live)
    else:
        # The baseline is shared between machines, so the scores must not depend on the processor.
        os.environ.setdefault("ASKFIN_ENCODER_PRECISION", "float32")
        results, baseline = list(runner.run_own_sets(system_user(), companies)), baseline or baselines.OWN
    if not results:
        raise click.UsageError("There is no such set.")
    if save:
        baselines.save(results, save)
    known = baselines.read(save or baseline)
    worse = baselines.regressions(results, known)
    evaluation.report(
        results, [r for r in results if r.judgement.faults] if failures else worse, as_json=as_json
    )
    if accept and baseline:
        baselines.update(results, baseline)
        raise SystemExit(any(result.judgement.verdict == "leak" for result in results))
    if better := baselines.improvements(results, known):
        click.echo(say("en", "eval.better", count=len(better)), err=True)
    raise SystemExit(bool(worse))
