import pytest

from kb.links import runs


@pytest.mark.parametrize(
    ("text", "read", "live"),
    [
        (
            "See [the form](https://a.example/f).",
            "See the form (https://a.example/f).",
            ["https://a.example/f"],
        ),
        ("[Mail us](mailto:ap@a.example)", "Mail us (ap@a.example)", ["mailto:ap@a.example"]),
        ("见https://a.example/表。", "见https://a.example/表。", ["https://a.example/"]),
        ("At https://a.example/x, or so.", "At https://a.example/x, or so.", ["https://a.example/x"]),
        ("[old](http://a.example)", "old (http://a.example)", []),
        ("[x](javascript:alert(1)) ftp://me@a.example", "[x](javascript:alert(1)) ftp://me@a.example", []),
    ],
)
def test_only_https_and_mail_addresses_are_live_and_each_shows_its_target(text, read, live):
    assert "".join(run.text for run in runs(text)) == read
    assert [run.target for run in runs(text) if run.target] == live
