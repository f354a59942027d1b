import sys

import click


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8470, show_default=True)
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
def command(port: int, host: str) -> None:
    """Run the console, the scheduler and, where its tokens are set, Slack."""
    import logging
    from contextlib import closing
    from functools import partial

    from bot.logs import log_for_serving
    from bot.serve import Server, stop_signal
    from core.messages import say
    from core.store import Store
    from graph.assistant import Assistant

    log_for_serving()
    tell = partial(click.echo, err=True) if sys.stderr.isatty() else logging.getLogger("askfin").info
    store = Store.open()
    with closing(store.db), closing(Assistant(store)) as assistant:
        server, asked_to_stop = Server(store, assistant, host, port), stop_signal()
        with server.running():
            slack = (
                say("en", "serve.slack", team=server.slack.api.team_name)
                if server.slack
                else say("en", "serve.no_slack")
            )
            tell(f"{say('en', 'serve.listening', host=host, port=server.web.port)} {slack}")
            asked_to_stop.wait()
            tell(say("en", "serve.stopping"))
