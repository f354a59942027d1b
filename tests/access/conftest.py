from tests.slack.conftest import bot, harborline, loaded_home, serve, slack  # noqa: F401
from tests.workflows.conftest import finance, folder, loaded, office  # noqa: F401
