"""Stores a home as this version writes it: `python -m tests.releases.store`, once for each release."""

import sqlite3
import tarfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from core.settings import Settings
from core.store import Store
from tests.support.chat import TODAY, Chat


def anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def main():
    with TemporaryDirectory() as folder:
        home = Path(folder)
        chat = Chat(Store.open(Settings(home=home, database_url=None), lambda: TODAY["harborline"]))
        chat.ask("tom.lindqvist", "how is the seawall doing against budget?")
        chat.ask("marcus.bell", "I want to talk to a person", channel="console")
        chat.ask("denise.kowalski", "get a W-9 from Dana Harper Consulting", channel="console")
        chat.ask("ana.petrov", "hotel limit for 4 nights?")
        chat.assistant.close()
        chat.store.db.close()
        for path in home.glob("*.db"):
            with closing(sqlite3.connect(path)) as database:
                database.execute("VACUUM")
        [anchor] = (home / "anchors").iterdir()
        anchor.rename(anchor.with_stem("release"))
        with tarfile.open(Path(__file__).with_name(f"{version('askfin')}.tar.xz"), "w:xz") as archive:
            archive.add(home, "home", filter=anonymous)


if __name__ == "__main__":
    main()
