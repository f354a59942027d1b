"""The commands with which an admin sets Slack up."""

import json
import socket
from pathlib import Path

import pytest
from click.testing import CliRunner

from bot.cli.main import askfin
from bot.slack.manifest import SCOPES
from bot.slack.settings import SlackSettings


def run(*arguments, **environment):
    return CliRunner().invoke(askfin, arguments, env=environment, catch_exceptions=False)


def test_the_manifest_is_for_socket_mode_or_for_an_address():
    usual = json.loads(run("slack", "manifest").stdout)
    assert usual["settings"]["socket_mode_enabled"] and "http" not in json.dumps(usual)
    assert len(usual["features"]["agent_view"]["suggested_prompts"]) <= 4
    assert not {"channels:history", "groups:history"} & set(usual["oauth_config"]["scopes"]["bot"])

    signed = run("slack", "manifest", "--url", "https://askfin.example.com/", "--no-agent").stdout
    assert signed.count('"https://askfin.example.com/slack/events"') == 3
    assert "agent_view" not in signed and "assistant:write" not in signed
    assert run("slack", "manifest", "--url", "askfin.example.com").exit_code == 1


def test_the_docs_explain_every_scope_and_setting():
    page = (Path(__file__).parents[2] / "docs" / "slack.md").read_text("utf-8")
    settings = [f"ASKFIN_{name.upper()}" for name in SlackSettings.model_fields]
    assert [name for name in (*SCOPES, *settings) if f"`{name}`" not in page] == []


def test_the_doctor_passes_a_sound_installation(slack, harborline):
    result = run("doctor", **slack.environment())
    assert (result.exit_code, result.stdout.count("ok   slack")) == (0, 3)
    assert slack.wait(lambda: not slack.sockets) and "xoxb-fake" not in result.output


@pytest.mark.parametrize(
    ("change", "remedy"),
    [
        ({"ASKFIN_SLACK_BOT_TOKEN": "xoxb-old"}, "Copy the Bot User OAuth Token"),
        ({"ASKFIN_SLACK_BOT_TOKEN": None}, "Set ASKFIN_SLACK_BOT_TOKEN"),
        ({"ASKFIN_SLACK_APP_TOKEN": "xapp-old"}, "connections:write"),
        ({"ASKFIN_SLACK_APP_TOKEN": None}, "no way to reach askfin"),
        ({"ASKFIN_SLACK_FINANCE_CHANNEL": "C404"}, "invite askfin"),
        ({"ASKFIN_SLACK_FINANCE_CHANNEL": "#finance"}, "ASKFIN_SLACK_FINANCE_CHANNEL"),
        ({"ASKFIN_DATABASE_URL": "mysql://x"}, "ASKFIN_DATABASE_URL"),
        ({"ASKFIN_SLACK_BOT_TOKEN": "xoxb-…"}, "copy it again"),
        ({"ASKFIN_METRICS_TOKEN": "short"}, "ASKFIN_METRICS_TOKEN"),
        ({"ASKFIN_WORKERS": "0"}, "ASKFIN_WORKERS"),
        ({"ASKFIN_OIDC_CLIENT_ID": "askfin"}, "Set ASKFIN_OIDC_ISSUER"),
        ({}, "askfin load"),
    ],
)
def test_the_doctor_says_how_to_mend(slack, change, remedy):
    result = run("doctor", **slack.environment() | change)
    assert result.exit_code == 1
    assert any(line.startswith("FAIL") and remedy in line for line in result.stdout.splitlines())


def test_a_token_may_end_in_a_line_break(slack):
    tokens = {name: f"{value}\r\n" for name, value in slack.environment().items() if name.endswith("TOKEN")}
    assert run("doctor", **slack.environment() | tokens).stdout.count("ok   slack") == 3


def test_the_doctor_names_missing_scopes(slack, harborline):
    slack.scopes -= {"users:read.email", "assistant:write"}
    assert "lacks users:read.email. Add" in run("doctor", **slack.environment()).stdout


def test_members_without_a_row_in_people_are_listed(slack, harborline):
    for _ in range(30):
        slack.add_user("Ana.Petrov@example.com")
    slack.add_user("guest@example.com", is_restricted=True)
    left, new = slack.add_user("jordan.pike@example.com", "Jordan"), slack.add_user("new@example.com", "New")
    listed = run("slack", "unmatched", **slack.environment()).stdout
    assert listed == f"{left}\tjordan.pike@example.com\tJordan\n{new}\tnew@example.com\tNew\n"


def test_serve_explains_a_port_in_use_and_a_bad_app_token(slack, harborline):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in run("serve", "--port", str(taken.getsockname()[1])).stderr
    refused = run("serve", "--port", "0", **slack.environment() | {"ASKFIN_SLACK_APP_TOKEN": "xapp-old"})
    assert refused.exit_code == 1 and "connections:write" in refused.stderr


def test_a_refused_handshake_fails_the_doctor_and_the_start(slack, harborline):
    slack.refuses_sockets = True
    for command in (["doctor"], ["serve", "--port", "0"]):
        result = run(*command, **slack.environment())
        assert result.exit_code == 1 and "Let WebSockets" in result.output
        assert "Answering" not in result.output


def test_people_are_drafted_from_the_workspaces_full_members(slack, own_home, tmp_path):
    slack.add_user("new@example.com", "Noor Amin")
    slack.add_user("guest@example.com", is_restricted=True)
    slack.add_user("left@example.com", deleted=True)
    command = ("slack", "people", "--into", str(folder := tmp_path / "acme"))
    assert run(*command, **slack.environment()).exit_code == 0
    drafted = (folder / "exports/slack-members.csv").read_text()
    assert "Noor Amin,new@example.com" in drafted and "guest@" not in drafted and "left@" not in drafted
    assert "people" in run("load", str(folder)).stdout
    (folder / "sources.yaml").unlink()
    (folder / "people.csv").write_text("id,name,email\n1,Ana,ana@example.com")
    assert "--replace" in run(*command, **slack.environment()).stderr
