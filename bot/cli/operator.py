"""The name under which the log records whoever runs a command."""

import getpass
import os


def system_user() -> str:
    try:
        return f"system:{getpass.getuser()}"
    except (KeyError, OSError):  # a container may run under an id that has no name
        return f"system:{os.getuid()}"
