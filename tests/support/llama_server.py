"""Runs a command against a real llama-server, which it first installs from conda-forge if need be.

    python -m tests.support.llama_server FOLDER COMMAND...

The server and the model are kept in FOLDER. The command finds the address in LLAMA_SERVER_URL.
"""

import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from urllib.request import urlopen

from tests.support import smollm


def find_server(folder):
    installed = folder / "env" / "bin" / "llama-server"
    if found := shutil.which("llama-server") or shutil.which(installed):
        return found
    if not shutil.which("micromamba"):
        sys.exit("Put llama-server on the PATH, or micromamba so that it can be installed.")
    create = ["micromamba", "create", "--yes", "--prefix", folder / "env", "--channel", "conda-forge"]
    subprocess.run([*create, "llama.cpp=*=cpu*"], check=True)
    return installed


def wait_for(server, url):
    while server.poll() is None:
        with suppress(OSError), urlopen(f"{url}/health", timeout=5):
            return
        time.sleep(0.2)
    sys.exit("llama-server stopped. See server.log in the folder.")


def main(folder, command):
    folder.mkdir(parents=True, exist_ok=True)
    program, model = find_server(folder), folder / "smollm2.gguf"
    if not model.exists():
        smollm.write(model)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = (
        f"--host 127.0.0.1 --port {port} --threads 1 --parallel 1 --ctx-size 8192 --seed 1 --cache-ram 0"
    )
    with (
        (folder / "server.log").open("w") as log,
        subprocess.Popen([program, "--model", model, *options.split()], stdout=log, stderr=log) as server,
    ):
        try:
            wait_for(server, f"http://127.0.0.1:{port}")
            return subprocess.call(
                command, env={**os.environ, "LLAMA_SERVER_URL": f"http://127.0.0.1:{port}/v1"}
            )
        finally:
            server.terminate()


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve(), sys.argv[2:]))
