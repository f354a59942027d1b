"""Programs for Node.js that the tests check askfin against. `npm ci` in this folder installs them."""

import shutil
import subprocess
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent


def _is_installed():
    if not (shutil.which("node") and (FOLDER / "node_modules").is_dir()):
        return False
    return int(subprocess.check_output(["node", "--version"], text=True)[1:].partition(".")[0]) >= 18


needs_node = pytest.mark.skipif(
    not _is_installed(), reason="needs Node.js, and `npm ci` in tests/support/node"
)
