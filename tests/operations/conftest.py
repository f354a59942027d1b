import pytest
from click.testing import CliRunner

from bot.cli.main import askfin
from tests.slack.conftest import harborline, loaded_home, serve, slack  # noqa: F401
from tests.workflows.conftest import finance  # noqa: F401


@pytest.fixture
def cli():
    def run(*arguments, **settings):
        environment = {f"ASKFIN_{name}": value and str(value) for name, value in settings.items()}
        return CliRunner().invoke(askfin, list(map(str, arguments)), env=environment, catch_exceptions=False)

    return run
