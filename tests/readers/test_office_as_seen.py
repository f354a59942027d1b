"""Word documents, workbooks and web pages are read as they are shown."""

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from core.errors import Problems
from kb.readers import read_document

W = nsdecls("w", "m")
ZONES = [["Zone", "Old", "Fare"], ["North", 11, 14], ["West", 70, 77], ["South", 8, 9]]


def doubts(document):
    return [doubt.key.removeprefix("readers.") for doubt in document.doubts]


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def inserted(font, code):
    return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'


@pytest.mark.parametrize(
    ("markup", "shown", "doubt"),
    [
        (inserted("Symbol", "F0B3"), "≥", None),
        (inserted("Wingdings", "F0FB"), "✗", None),
        (inserted("Wingdings 2", "0050"), "✓", None),
        (inserted("Webdings", "F061"), "✓", None),
        (inserted("Ornaments", "F041"), "\ufffd", "unreadable_signs"),
        (run("ü", '<w:rFonts w:ascii="Wingdings"/>'), "✓", None),
        (run("\uf0a3", '<w:rFonts w:ascii="Symbol"/>'), "≤", None),
        (run("ü", '<w:rFonts w:ascii="Segoe UI Symbol"/>'), "ü", None),
        ("<m:oMath><m:r><m:t>≤</m:t></m:r></m:oMath>", "≤", None),
        (run("2", '<w:vertAlign w:val="superscript"/>'), "[2]", None),
        (run("k", '<w:position w:val="8"/>'), "[k]", None),
        (run("²"), "[2]", None),
        (run("0", "<w:strike/>"), "", "struck_words"),
        (run("0", "<w:dstrike/>"), "", "struck_words"),
        (run("0", '<w:strike w:val="0"/>'), "0", None),
        (run("0", "<w:vanish/>"), "", "hidden_words"),
        (run("0", '<w:color w:val="FFFFFF"/>'), "", "hidden_words"),
        (run("0", '<w:color w:val="FFFFFF"/><w:shd w:fill="000080"/>'), "0", None),
        (f"<w:del>{run('0')}</w:del>", "", "tracked_changes"),
    ],
)
def test_what_follows_an_amount_in_word(tmp_path, markup, shown, doubt):
    document = docx.Document()
    document.add_paragraph("Up to $45")._p.extend(parse_xml(f"<w:p {W}>{markup}</w:p>"))
    document.save(tmp_path / "policy.docx")
    read = read_document(tmp_path / "policy.docx")
    assert (read.clauses[0].text, doubts(read)) == (f"Up to $45{shown}", [doubt] if doubt else [])


@pytest.mark.parametrize(("restart", "last"), [('<w:lvlRestart w:val="0"/>', "Article 3"), ("", "Article 1")])
def test_articles_may_number_on_across_chapters(tmp_path, restart, last):
    document = docx.Document()
    levels = (
        '<w:lvl w:ilvl="0"><w:lvlText w:val="Chapter %1"/></w:lvl>'
        f'<w:lvl w:ilvl="1">{restart}<w:lvlText w:val="Article %2"/></w:lvl>'
    )
    numbering = document.part.numbering_part.element
    numbering.append(parse_xml(f'<w:abstractNum {W} w:abstractNumId="90">{levels}</w:abstractNum>'))
    numbering.append(parse_xml(f'<w:num {W} w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))
    for depth in (0, 1, 1, 0, 1):
        position = f'<w:numPr {W}><w:ilvl w:val="{depth}"/><w:numId w:val="90"/></w:numPr>'
        document.add_paragraph("Keep bills." if depth else "Bills")._p.get_or_add_pPr().append(
            parse_xml(position)
        )
    document.save(tmp_path / "policy.docx")
    assert [c.label for c in read_document(tmp_path / "policy.docx").clauses] == [
        "Article 1",
        "Article 2",
        last,
    ]


def test_lines_stacked_in_one_row_are_rows_or_are_flagged(tmp_path):
    document = docx.Document()
    table = document.add_table(3, 2)
    cells = ["Zone", "Fare", "North\nSouth", "$14\n$9", "West", "$7\n$8"]
    for cell, text in zip((cell for row in table.rows for cell in row.cells), cells, strict=True):
        cell.text = text
    document.save(tmp_path / "policy.docx")
    read = read_document(tmp_path / "policy.docx")
    assert read.clauses[0].tables[0].rows == [["North", "$14"], ["South", "$9"], ["West", "$7 $8"]]
    assert doubts(read) == ["figures_run_together"]


@pytest.fixture
def sheet():
    sheet = openpyxl.Workbook().active
    for row in ZONES:
        sheet.append([None, *row])
    return sheet


def saved(sheet, tmp_path):
    sheet.parent.save(tmp_path / "fares.xlsx")
    return read_document(tmp_path / "fares.xlsx")


@pytest.mark.parametrize("way", ["hidden", "grouped", "no size"])
def test_hidden_rows_columns_and_sheets_are_left_out_and_named(sheet, tmp_path, way):
    if way == "hidden":
        sheet.row_dimensions[3].hidden = sheet.column_dimensions["C"].hidden = True
    elif way == "grouped":
        sheet.row_dimensions.group(3, 3, hidden=True)
        sheet.column_dimensions.group("C", "C", hidden=True)
    else:
        sheet.row_dimensions[3].height, sheet.column_dimensions["C"].width = 0.1, 0.01
    draft = sheet.parent.create_sheet("Draft")
    draft["A1"], draft.sheet_state = "Double every fare.", "veryHidden"
    read = saved(sheet, tmp_path)
    assert [table.rows for c in read.clauses for table in c.tables] == [[["North", "14"], ["South", "9"]]]
    assert [doubt.message().split("(")[1].split(")")[0] for doubt in read.doubts] == ["Draft", "3", "C"]


@pytest.mark.parametrize(
    ("setting", "value", "shown"),
    [
        ("font", Font(strike=True), ""),
        ("font", Font(color="FFFFFF"), ""),
        ("number_format", ";;;", ""),
        ("number_format", "[$£-809]#,##0.00;[Red]-#,##0.00", "£14"),
        ("number_format", '_("$"* #,##0_);_("$"* \\(#,##0\\)', "$14"),
        ("number_format", '0"元/天"', "14元/天"),
        ("number_format", '#,##0,"K"', "0.014K"),
        ("number_format", "#,##0.0,,", "0.000014"),
        ("number_format", '0\\.0,"万"', "0.0014万"),
        ("number_format", '0"."0000"万元"', "0.0014万元"),
        ("value", CellRichText("$14", TextBlock(InlineFont(vertAlign="superscript"), "1")), "$14[1]"),
        ("value", CellRichText(TextBlock(InlineFont(strike=True), "12 "), "14"), "14"),
        ("value", CellRichText(TextBlock(InlineFont(rFont="Wingdings"), "ü")), "✓"),
    ],
)
def test_a_cell_is_read_as_shown(sheet, tmp_path, setting, value, shown):
    setattr(sheet["D2"], setting, value)
    assert saved(sheet, tmp_path).clauses[0].tables[0].rows[0] == ["North", "11", shown]


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ('<sup><a href="#n">3</a></sup>', "[3]"),
        ('<span class="up">3</span>', "[3]"),
        ('<span class="old">0</span>', ""),
        ('<span style="visibility: hidden">0</span>', ""),
        ('<span class="wide">0</span>', "0"),
        ('<font face="Symbol">£</font>', "≤"),
    ],
)
def test_what_follows_an_amount_on_a_web_page(tmp_path, markup, shown):
    styles = ".up{vertical-align:super} .old{text-decoration:line-through} @media print{.wide{display:none}}"
    (tmp_path / "policy.html").write_text(f"<style>{styles}</style><p>Up to $45{markup}", "utf-8")
    assert read_document(tmp_path / "policy.html").clauses[0].text == f"Up to $45{shown}"


@pytest.mark.parametrize(
    ("styles", "shown", "doubts"),
    [
        ("#rates p > span:first-child {display: none}", "Up to $50", ["readers.hidden_words"]),
        ("@media screen {[data-old] {text-decoration: line-through}}", "Up to $50", ["readers.struck_words"]),
        ("div span {display: inline} span {display: none}", "Up to $45 $50", []),
        (
            "span {display: none !important} #rates span {display: inline}",
            "Up to $50",
            ["readers.hidden_words"],
        ),
        ("body {display: none} span::after, span:hover {display: none} span:odd( {", "Up to $45 $50", []),
    ],
)
def test_a_pages_style_rules_hold_as_in_a_browser(tmp_path, styles, shown, doubts):
    page = f"<style>{styles}</style><div id=rates><p>Up to <span data-old>$45</span> $50</p></div>"
    (tmp_path / "policy.html").write_text(page, "utf-8")
    read = read_document(tmp_path / "policy.html")
    assert (read.clauses[0].text, [doubt.key for doubt in read.doubts]) == (shown, doubts)


@pytest.mark.parametrize(
    "styles", [f"x {'div ' * 30}{{display: none}}", f"p {{top: {'(' * 5000}}}"], ids=["slow", "deep"]
)
def test_a_style_sheet_without_end_is_refused(tmp_path, monkeypatch, styles):
    monkeypatch.setattr("kb.readers.html_styles.MATCHING_SECONDS", 0.1)
    (tmp_path / "policy.html").write_text(f"<style>{styles}</style>{'<div>' * 100}<p>Up to $45", "utf-8")
    with pytest.raises(Problems) as raised:
        read_document(tmp_path / "policy.html")
    assert "nested too deeply" in raised.value.message("en")
