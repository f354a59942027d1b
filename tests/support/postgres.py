"""A PostgreSQL of one's own on loopback, which may be crashed."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path


def programs():
    """The folder of PostgreSQL's programs, or None where it is not installed."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).parent if found else None


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Postgres:
    def __enter__(self):
        self._folder, self._port = Path(tempfile.mkdtemp()), free_port()
        self._owner = "nobody" if os.getuid() == 0 else None  # it refuses to run as root
        if self._owner:
            shutil.chown(self._folder, self._owner)
        self.url = f"postgresql://postgres@127.0.0.1:{self._port}/postgres"
        self._run(
            "initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "db" / "postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self._port} -k {self._folder} -c max_connections=200"
        self._run("pg_ctl", "--log=log", "--options", options, "start")

    def crash(self):
        """No checkpoint and no goodbye, so the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "--mode=immediate", "stop")

    def _run(self, program, *arguments):
        command = [programs() / program, "--pgdata=db", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._owner, check=True, stdout=subprocess.DEVNULL)
