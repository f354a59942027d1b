import click


@click.command()
@click.option("--as", "email", metavar="EMAIL", help="The person for whom the client asks.")
def command(email: str | None) -> None:
    """Serve the Model Context Protocol on standard input and output."""
    from bot.cli.asking import open_assistant
    from bot.cli.operator import system_user
    from bot.mcp.caller import Caller
    from bot.mcp.transports import over_stdio
    from core.channels import MCP_STDIO
    from core.messages import say

    with open_assistant() as assistant:
        if assistant.context(email, MCP_STDIO) is None:
            click.echo(say("en", "mcp.nobody"), err=True)
        over_stdio(assistant, Caller(email or "", MCP_STDIO, system_user()))
