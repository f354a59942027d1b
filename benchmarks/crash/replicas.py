"""Real `askfin serve` processes, each connected to the fake Slack by Socket Mode."""

import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

from tests.support.fake_slack import FakeSlack

SERVE = [sys.executable, "-c", "from bot.cli.main import askfin; askfin()", "serve", "--port", "0"]
PATIENCE = 300


class Replicas:
    def __init__(self, slack: FakeSlack, count: int, settings: Mapping[str, object], log: Path) -> None:
        ours = {f"ASKFIN_{name}": str(value) for name, value in settings.items()}
        self._slack, self._log, self._environment = slack, log, os.environ | slack.environment() | ours
        self._servers = [self._start() for _ in range(count)]

    def wait_until_connected(self) -> None:
        self._slack.wait(lambda: len(self._slack.sockets) >= len(self._servers), PATIENCE)

    def replace(self, which: int) -> None:
        self._servers[which].kill()
        self._servers[which].wait()
        self._slack.wait(lambda: len(self._slack.sockets) < len(self._servers))
        self._servers[which] = self._start()
        self.wait_until_connected()

    def stop(self) -> int:
        """With SIGTERM. Returns how many did not exit cleanly."""
        for server in self._servers:
            server.terminate()
        try:
            return sum(server.wait(60) != 0 for server in self._servers)
        finally:
            for server in self._servers:
                server.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        with self._log.open("a") as log:
            return subprocess.Popen(SERVE, env=self._environment, stderr=log)
