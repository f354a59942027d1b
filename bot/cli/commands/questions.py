import click


@click.command()
@click.option("--as", "email", metavar="EMAIL", help="Whose questions to show.")
@click.option("--unowned", is_flag=True, help="List those that wait for a finance contact to be named.")
def command(email: str | None, unowned: bool) -> None:
    """Show what someone has passed to finance, and the replies."""
    from contextlib import closing

    from core.errors import UserError
    from core.store import Store
    from graph.assistant import Assistant
    from graph.wording import Words
    from tools.handoffs.history import asked_by
    from tools.handoffs.queue import brief
    from tools.handoffs.raising import OPEN, handoffs, raised_where

    if unowned:
        with Store.open().db.read() as connection:
            for each in raised_where(connection, OPEN, handoffs.c.owner == ""):
                question = "".join(filter(str.isprintable, brief(f"{each.earlier} {each.message}", 1000)))
                click.echo(f"{each.raised_at:%Y-%m-%d}\t{each.email}\t{question}")
        return

    with closing(Assistant(Store.open())) as assistant:
        if (context := assistant.context(email, "cli")) is None:
            raise UserError("turn.stranger")
    asker, words, own = context.principal, Words(context.principal.language), asked_by(context)
    for each in own:
        state = {"open": "still_open", "asked_back": "waits_for_you"}.get(each.state, each.state)
        click.echo(f"{words.show(each.raised_at)} · {words(f'handoff.{state}')}\n{each.question_for(asker)}")
        for message in each.messages if each.is_open_to(asker) else ():
            click.echo(f"{words(f'handoff.{message.kind}', name=message.by)}\n{message.text}")
        click.echo()
    if not own:
        click.echo(words("handoff.none_asked"))
