import click


@click.command()
def command() -> None:
    """Stop the running servers for six seconds, and time how soon they halt."""
    from admin.control.drill import drill
    from bot.cli.operator import system_user
    from core.errors import UserError
    from core.messages import say
    from core.store import Store
    from graph.assistant import Assistant

    result = drill(Assistant(Store.open()), system_user(), "cli")
    if not result.passed:
        raise UserError("control.drill_failed", **vars(result))
    click.echo(say("en", "control.drill_passed", **vars(result)))
