import json
import sys
from contextlib import suppress
from pathlib import Path

import click


@click.command()
@click.argument("text", nargs=-1)
@click.option("--as", "email", metavar="EMAIL", help="The person who asks.")
@click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON.")
@click.option("--jsonl", is_flag=True, help="Answer each JSON line of standard input.")
@click.option(
    "--file",
    "files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A receipt to send with the question. It may be given several times.",
)
@click.option("--save", type=click.Path(file_okay=False, path_type=Path), help="A folder for attached files.")
def command(
    text: tuple[str, ...],
    files: tuple[Path, ...],
    email: str | None,
    as_json: bool,
    jsonl: bool,
    save: Path | None,
) -> None:
    """Ask one question, or a stream of them."""
    if bool(text or files) == jsonl:
        raise click.UsageError("Give either a question, with any --file, or --jsonl.")

    from bot.cli.asking import Line, answer_line, ask, open_assistant, save_attachments
    from graph import markdown

    with open_assistant() as assistant:
        if not jsonl:
            answer = ask(assistant, Line(text=" ".join(text), email=email, files=list(files)))
            click.echo(
                json.dumps(markdown.as_json(answer), ensure_ascii=False)
                if as_json
                else markdown.as_markdown(answer)
            )
            if save:
                save_attachments(answer, save)
            return

        from bot.health.preload import warm
        from core.errors import SetupError

        with suppress(SetupError):  # the turn that needs what is missing says so
            warm(assistant.store, assistant.companies.live())
        for line in sys.stdin.buffer:
            click.echo(
                json.dumps(markdown.as_json(answer_line(assistant, line, email)), ensure_ascii=False).encode()
            )
