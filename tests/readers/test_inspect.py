import io
import json
import zipfile

import pytest
from click.testing import CliRunner

from bot.cli.main import askfin


def inspect(path, *options):
    return CliRunner().invoke(askfin, ["inspect", str(path), *options])


def archive(name, size):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as file:
        file.writestr(name, b" " * size)
    return packed.getvalue()


def test_shows_clauses_and_doubts(tmp_path):
    path = tmp_path / "travel.md"
    path.write_text(
        "# Travel\n**3.1 Hotels.** Limits:\n\n| City | Night |\n|---|---|\n| Oslo | 90 |\n| Alta | |\n"
    )
    shown = inspect(path).stdout
    assert "[3.1]  Hotels\n    Limits:\n    | City | Night |" in shown
    assert '! travel.md: the column "Night" is blank for Alta' in shown
    assert json.loads(inspect(path, "--json", "--clause", "§3.1").stdout)["clauses"][0]["label"] == "3.1"
    assert "no clause 9" in inspect(path, "--clause", "9").stderr


REFUSED = {
    "missing.md": (None, "cannot be opened"),
    "empty.md": (b"<!-- to do -->", "holds no text"),
    "empty.html": (b"", "holds no text"),
    "slides.pptx": (b"x", "kind of file"),
    "binary.txt": (b"\x00\x01\x02 \xff" * 99, "not text"),
    "huge.txt": (b"word " * 1_100_000, "larger than 5 MB"),
    "deep.html": (b"<div>" * 5000 + b"rule", "nested too deeply"),
    "deep.md": (b"Rule.\n\n" + b">" * 200 + b" rule", "nested too deeply"),
    "wide.html": (b"<table><tr><td colspan=999999>x", "200,000 cells"),
    "text.pdf": (b"not a PDF", "damaged"),
    "text.docx": (b"not a zip", "damaged"),
    "other.docx": (archive("notes.txt", 9), "damaged"),
    "locked.docx": (b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
    "locked.xlsx": (b"\xd0\xcf\x11\xe0" + bytes(600), "password"),
    "swollen.docx": (archive("word/document.xml", 60_000_000), "when unpacked"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, name):
    content, cause = REFUSED[name]
    if content is not None:
        (tmp_path / name).write_bytes(content)
    result = inspect(tmp_path / name)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"{name}: ")
    assert cause in result.stderr
