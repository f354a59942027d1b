import click


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8470, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
def command(port: int, host: str) -> None:
    """Run the console, the scheduler and, where its tokens are set, Slack."""
    import logging

    from bot.serve import Server, wait_for_signal
    from core.messages import say
    from core.store import Store
    from graph.assistant import Assistant

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of any request that waits
    store = Store.open()
    server = Server(store, Assistant(store), host, port)
    with server.running():
        slack = (
            say("en", "serve.slack", team=server.slack.api.team_name)
            if server.slack
            else say("en", "serve.no_slack")
        )
        click.echo(f"{say('en', 'serve.listening', host=host, port=server.web.port)} {slack}", err=True)
        wait_for_signal()
        click.echo(say("en", "serve.stopping"), err=True)
