from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from admin.control.switches import SwitchPanel

_STATE = click.argument("state", type=click.Choice(["on", "off"]))


def _panel() -> "SwitchPanel":
    from admin.control.switches import SwitchPanel
    from bot.cli.operator import system_user
    from core.store import Store

    return SwitchPanel(Store.open(), system_user())


@click.group(invoke_without_command=True)
def command() -> None:
    """List or set the switches for tools, rates, shadow mode, the pilot and MCP."""


@command.result_callback()
def _show(_: None) -> None:
    from admin.control.switches import standing_switches
    from core.messages import say
    from core.store import Store

    with Store.open().db.read() as connection:
        rows = standing_switches(connection)
    lines = [f"{row.name}\t{row.value}\t{row.thrown_by}\t{row.thrown_at:%Y-%m-%d %H:%M} UTC" for row in rows]
    click.echo("\n".join(lines) or say("en", "control.all_usual"))


@command.command()
@click.argument("name")
@_STATE
def tool(name: str, state: str) -> None:
    """Switch one tool on or off."""
    _panel().switch_tool(name, on=state == "on")


@command.command()
@_STATE
def shadow(state: str) -> None:
    """Keep answers for review, and pass each question to a person."""
    _panel().shadow(on=state == "on")


@command.command()
@_STATE
def mcp(state: str) -> None:
    """Serve MCP over HTTP to those who make a token in the console."""
    _panel().mcp(on=state == "on")


@command.command()
@click.option("--person", "people", multiple=True, help="An id or email. Repeat it for more.")
@click.option("--intent", "intents", multiple=True, help="Such as trip_allowance. Repeat it for more.")
def pilot(people: tuple[str, ...], intents: tuple[str, ...]) -> None:
    """Answer only these people, on these subjects. With neither, the pilot ends."""
    from company.snapshot import Companies

    panel = _panel()
    panel.pilot(Companies(panel.store).live(), people, intents)


@command.command()
@click.argument("per_minute", type=int)
@click.option("--person", default="", help="An id or email. Without it, the limit is for everyone.")
@click.option("--tool", "tool_name", help="Limit each person's use of this tool instead.")
def rate(per_minute: int, person: str, tool_name: str | None) -> None:
    """Limit the messages that a person may send in a minute."""
    from company.snapshot import Companies

    if person and tool_name:
        raise click.UsageError("Give --person or --tool, not both.")
    panel = _panel()
    if tool_name:
        panel.limit_tool(tool_name, per_minute)
    else:
        panel.limit_person(Companies(panel.store).live(), person, per_minute)


@command.command()
@click.argument("name")
def reset(name: str) -> None:
    """Put back a listed switch, such as a limit or a tripped breaker."""
    _panel().reset(name)
