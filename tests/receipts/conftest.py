from tests.llm.conftest import model  # noqa: F401
from tests.operations.conftest import cli  # noqa: F401
from tests.slack.conftest import loaded_home, serve, slack  # noqa: F401
from tests.workflows.conftest import finance, folder, loaded, office, smtp  # noqa: F401
