import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kb.clauses import Table
from kb.readers import find_clause, read_document
from kb.readers.blocks import Heading, Paragraph
from kb.readers.cutting import cut
from kb.readers.numbering import written


@pytest.fixture
def read(tmp_path):
    def read(text, suffix=".md", encoding="utf-8"):
        path = tmp_path / f"policy{suffix}"
        path.write_bytes(text.encode(encoding))
        return read_document(path)

    return read


def outline(document):
    return [(clause.label, clause.headings, clause.text) for clause in document.clauses]


@pytest.mark.parametrize(
    ("source", "label", "headings"),
    [
        ("### 4.2 Hotels\n\nBook early.", "4.2", ("Hotels",)),
        ("**4.2 Hotels.** Book early.", "4.2", ("Hotels",)),
        ("4.2 **Hotels**: Book early.", "4.2", ("Hotels",)),
        ("###\xa04.2\xa0Hotels\n\nBook early.", "4.2", ("Hotels",)),
        ("4.2. Book early.", "4.2", ()),
        ("Section 3(b) Book early.", "Section 3(b)", ()),
        ("**Article 12 – Hotels**\n\nBook early.", "Article 12", ("Hotels",)),
        ("## Article IV\n### Hotels\nBook early.", "Article IV", ("Hotels",)),
        ("## OPS.3.1 Stays\n### OPS.3.1.020 Hotels\nBook early.", "OPS.3.1.020", ("OPS.3.1 Stays", "Hotels")),
        ("FIN-TR-4.2 Book early.", "FIN-TR-4.2", ()),
        ("**TRV-04 Hotels.** Book early.", "TRV-04", ("Hotels",)),
        ("## BPM 31.205-46 Hotels\nBook early.", "BPM 31.205-46", ("Hotels",)),
        ("3.04.010 Book early.", "3.04.010", ()),
        ("## 200.475 Hotels\nBook early.", "200.475", ("Hotels",)),
        ("Policy 7.3: Book early.", "Policy 7.3", ()),
        ("§ 4 Book early.", "§ 4", ()),
        ("**第十二条**Book early.", "第十二条", ()),
        ("第十二条【住宿】Book early.", "第十二条", ("住宿",)),
        ("## 一、住宿\n### （一）预订\nBook early.", "一、（一）", ("一、住宿", "预订")),
        ("4. Hotels\n\n4.1 Book early.", "4.1", ("4. Hotels",)),
    ],
)
def test_label_styles(read, source, label, headings):
    (clause,) = read(f"# Travel\n\n{source}").clauses
    assert (clause.label, clause.headings, clause.text) == (label, headings, "Book early.")


@pytest.mark.parametrize(
    "line",
    [
        "1.5 times the fare is the limit.",
        "CC-410 Marketing pays for its own.",
        "USD4.50 Per hour is the limit.",
        "**EUR 4.50 Per hour**",
        "1.250.000 Is the ceiling.",
        "2.5% is withheld.",
        "2.5万元以上须审批。",
        "Section 4 applies to interns too.",
        "第三条规定的情形除外。",
        "1. Sign in\n2. Upload the receipt",
        "(a) Taxis are covered.",
        "**Rates for managers**",
    ],
)
def test_what_opens_no_clause(read, line):
    document = read(f"7.1 These rules hold.\n\n{line}\n\nAsk if unsure.")
    assert [clause.label for clause in document.clauses] == ["7.1"]


def test_a_coded_title_is_no_clause_and_a_coded_chapter_holds_its_clauses(read):
    document = read("# OPS.3 Travel\nIntro.\n\nOPS.3.1 Stays\n\nOPS.3.1.010 Book.\n\nOPS.3.1.020 Pay.")
    assert (document.title, [c.label for c in document.clauses]) == (
        "OPS.3 Travel",
        ["", "OPS.3.1.010", "OPS.3.1.020"],
    )
    assert find_clause(document.clauses, "ops 3.1").text == "Book.\n\nPay."


def test_a_bold_rule_stays_quotable(read):
    (clause,) = read("**2.1 Gifts over $30 are banned.** Return them.").clauses
    assert clause.text == "Gifts over $30 are banned. Return them."


def test_markdown_keeps_only_the_words(read):
    document = read(
        '---\ntitle: "Cards"\n---\n{% include "menu.html" %}\n<!-- old: $90 -->\n'
        '1.1 See [the *card* page]({% page "/cards" %}) for\nlimits of ~~$70~~ $80.\n1.2 Keep `receipts`.'
    )
    assert document.title == "Cards"
    assert outline(document) == [
        ("1.1", (), "See the card page for limits of $80."),
        ("1.2", (), "Keep receipts."),
    ]


@pytest.mark.parametrize(
    ("newline", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-16"), ("\r\n", "utf-8-sig")]
)
def test_wrapped_text_is_joined_and_columns_become_a_table(read, newline, encoding):
    first = "Rooms are repaid at cost within the limits that Finance sets under Section 9.1 Review, each May."
    second = "Overtime meals are repaid when a shift runs to more than 1.5 times its planned length:"
    source = "\n".join([*textwrap.wrap(f"1.1 {first}", 50), *textwrap.wrap(f"1.2 {second}", 50)])
    source += "\n\nShift    Limit\n-----    -----\nNight    $21\n"
    one, two = read(source.replace("\n", newline), ".txt", encoding).clauses
    assert (one.text, two.text.split("\n")[0]) == (first, second)
    assert two.tables == [Table(header=["Shift", "Limit"], rows=[["Night", "$21"]])]


def test_chinese_text_in_gbk_loses_its_menu(read):
    document = read("首页\n|\n登录\n第一章 总则\n第一条 员工出差应当事先申请，并如实报销。\n", ".txt", "gbk")
    assert outline(document) == [("第一条", ("第一章 总则",), "员工出差应当事先申请，并如实报销。")]


def test_a_web_page_loses_the_site_and_fills_merged_cells(read):
    document = read(
        """<title>Intranet</title><nav>Home</nav><div class="sidebar">News</div><h1>Travel</h1>
        <p><b>3.1 Hotels.</b> Up to $75<sup>1</sup>.</p><p hidden>Old text</p>
        <table><caption>Per night</caption>
        <tr><th rowspan=2>City<th colspan=2>Grade<tr><th>Junior<th>Lead
        <tr><td>Oslo<td rowspan=2>100<td>150<tr><td>Bergen<td><tr><td>Bodø<td colspan=2>90</table>
        <footer>Cookies</footer>""",
        ".html",
    )
    (clause,) = document.clauses
    assert clause.text.startswith("Up to $75[1].\nPer night\n|")
    assert clause.tables == [
        Table(
            header=["City", "Grade Junior", "Grade Lead"],
            rows=[["Oslo", "100", "150"], ["Bergen", "100", ""], ["Bodø", "90", "90"]],
        )
    ]
    hidden, blank = (doubt.message() for doubt in document.doubts)
    assert "cannot be seen" in hidden and '"Grade Lead" is blank for Bergen' in blank


def test_a_csv_header_of_two_rows_under_a_title(read):
    (clause,) = read(
        "Room limits;;;\n;;;\nCity;Winter;;Note\n;Junior;Lead;\nOslo;100;150;x\n", ".csv"
    ).clauses
    assert clause.text.startswith("Room limits\n")
    assert clause.tables[0].header == ["City", "Winter Junior", "Winter Lead", "Note"]


POLICY = """# Policy
## Section 3 Cars
These are repaid:

(a) tolls;

(b) fuel, as follows:

(i) diesel;

(c) parking.
## 4. Hotels
4.1 Book early.

4.2 Keep the bill.

4.21 Tips are yours.
## Odds and ends
Ask first.
## 第二章 补助
第十二条 按天计算。

（一）伙食60元。

（二）交通40元。
"""


@pytest.mark.parametrize(
    ("label", "text"),
    [
        ("4.2", "Keep the bill."),
        ("Section 4.2", "Keep the bill."),
        ("§4.2.", "Keep the bill."),
        ("4", "Book early.\n\nKeep the bill.\n\nTips are yours."),
        ("3(b)", "These are repaid:\n(b) fuel, as follows:\n(i) diesel;"),
        ("odds and ends", "Ask first."),
        ("第12条(二)", "按天计算。\n（二）交通40元。"),
        ("第二章", "按天计算。\n（一）伙食60元。\n（二）交通40元。"),
        ("4.3", None),
        ("3(d)", None),
        ("第二条", None),
        ("", None),
    ],
)
def test_finding_a_clause(read, label, text):
    clause = find_clause(read(POLICY).clauses, label)
    assert (clause and clause.text) == text


def test_a_label_used_twice_is_flagged(read):
    document = read("1.1 Book early.\n\n1.1 Book late.")
    assert "labelled 1.1" in document.doubts[0].message()


@given(st.integers(1, 999))
def test_a_chinese_number_is_found_by_its_digits(number):
    _, clauses, _ = cut([Paragraph(f"第{written(number, 'chineseCounting')}条 照此办理。")])
    assert find_clause(clauses, f"第{number}条") == clauses[0]


@given(
    st.lists(
        st.tuples(st.sampled_from(["", "2.", "2.1", "(a)", "Article 3", "一、", "第一章"]), st.integers(0, 3))
    )
)
def test_no_words_are_lost(lines):
    texts = [f"{label} Rule{index}x.".strip() for index, (label, _) in enumerate(lines)]
    blocks = [
        Heading(t, level) if level else Paragraph(t) for t, (_, level) in zip(texts, lines, strict=True)
    ]
    title, clauses, _ = cut(blocks)
    kept = " ".join([title, *(" ".join([*clause.headings, clause.text]) for clause in clauses)])
    assert all(f"Rule{index}x" in kept for index in range(len(lines)))


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("第—条 ", "第一条"),
        ("**第十ー条**", "第十一条"),
        ("第⼆⼗条 ", "第二十条"),
        ("笫三條 ", "第三条"),
        ("第 十 二 条 ", "第十二条"),
        ("第１２条 ", "第12条"),
        ("第1O条 ", "第10条"),
        ("—、", "一、"),
        ("二．", "二、"),
        ("４．２ ", "4.2"),
    ],
)
def test_labels_typed_with_look_alikes(read, typed, label):
    document = read(f"{typed}车票应当保留，以备查验。")
    assert outline(document) == [(label, (), "车票应当保留，以备查验。")]
    assert find_clause(document.clauses, label)


def test_numbered_run_ins_are_sections_unless_they_are_the_steps_of_one_passage(read):
    items = "**1. Scope:** All staff.\n\n**2. Cards.** Keep bills.\n\n**3. Cash**: None."
    assert outline(read(f"# Pay\n{items}")) == [
        ("1", ("Scope",), "All staff."),
        ("2", ("Cards",), "Keep bills."),
        ("3", ("Cash",), "None."),
    ]
    assert len(read(f"# Pay\n## How to claim\n{items}").clauses) == 1


def test_a_markdown_footnote_follows_its_rule(read):
    document = read("1.1 Up to $45[^1].\n\n1.2 No fines.\n\n[^1]: Untaxed.")
    assert [clause.text for clause in document.clauses] == ["Up to $45[1].\n[1] Untaxed.", "No fines."]
