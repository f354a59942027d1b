"""A real PgBouncer in transaction mode, on loopback, in front of the test server."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import make_url

from tests.support.postgres import free_port

PROGRAM = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
SETTINGS = """
[databases]
* = host={url.host} port={url.port}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = trust
auth_file = users
pool_mode = transaction
server_round_robin = 1
"""


@contextmanager
def pooled(address):
    """The same database's address, through the pooler."""
    url, port = make_url(address), free_port()
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        Path(folder, "pgbouncer.ini").write_text(SETTINGS.format(url=url, port=port))
        Path(folder, "users").write_text(f'"{url.username}" "{url.password or ""}"\n')
        user = "nobody" if os.getuid() == 0 else None  # it refuses to run as root
        with subprocess.Popen([PROGRAM, "--quiet", "pgbouncer.ini"], cwd=folder, user=user) as server:
            try:
                while server.poll() is None:
                    with socket.socket() as probe:
                        if probe.connect_ex(("127.0.0.1", port)) == 0:
                            break
                    time.sleep(0.02)
                yield url.set(port=port).render_as_string(hide_password=False)
            finally:
                server.kill()
