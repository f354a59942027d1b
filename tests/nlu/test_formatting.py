import pytest
from hypothesis import given
from hypothesis import strategies as st

from graph.nlu.formatting import plain


@pytest.mark.parametrize(
    ("typed", "own", "quoted"),
    [
        ("*3* nights", "3 nights", ""),
        ("*$1.2* million", "$1.2 million", ""),
        ("_*3* nights_ in `Denver` :pray:", "3 nights in Denver", ""),
        ("住*3*晚", "住3晚", ""),
        ("~3~ 4 nights", "4 nights", ""),
        ("~3 nights at ~$200", "~3 nights at ~$200", ""),
        ("3*40 and 2 * 5 * 6", "3*40 and 2 * 5 * 6", ""),
        ("cost_centre_4 at 10:30:00", "cost_centre_4 at 10:30:00", ""),
        ("• taxi 12\n- tolls 8\n-2 nights", "taxi 12\ntolls 8\n-2 nights", ""),
        ("> $60,000, who approves?", "> $60,000, who approves?", ""),
        ("who approves\n> $60,000", "who approves\n> $60,000", ""),
        ("> 2 nights was plenty for me\nI need 3 nights", "I need 3 nights", "2 nights was plenty for me"),
        ("> can I claim laundry?", "can I claim laundry?", ""),
    ],
)
def test_formatting_is_not_meaning(typed, own, quoted):
    assert plain(typed) == (own, quoted)


@given(
    st.data(),
    st.lists(st.sampled_from(["3", "nights", "$1.2", "million", "in", "北京", "P-103"]), min_size=1),
)
def test_emphasis_on_any_words_changes_nothing(data, words):
    marks = [data.draw(st.sampled_from(["", "*", "**", "_", "`"])) for _ in words]
    marked = " ".join(f"{mark}{word}{mark}" for mark, word in zip(marks, words, strict=True))
    assert plain(marked).own == " ".join(words)
