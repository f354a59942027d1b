import docx
import openpyxl
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from kb.clauses import Table
from kb.readers import find_clause, read_document

W = nsdecls("w")


def read(document, tmp_path):
    document.save(tmp_path / "policy.docx")
    return read_document(tmp_path / "policy.docx")


def numbered(document, *levels):
    """Gives a function that adds an automatically numbered paragraph."""
    definitions = "".join(
        f'<w:lvl w:ilvl="{i}"><w:start w:val="1"/>'
        f'<w:numFmt w:val="{kind}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for i, (kind, text) in enumerate(levels)
    )
    numbering = document.part.numbering_part.element
    numbering.append(parse_xml(f'<w:abstractNum {W} w:abstractNumId="90">{definitions}</w:abstractNum>'))
    numbering.append(parse_xml(f'<w:num {W} w:numId="90"><w:abstractNumId w:val="90"/></w:num>'))

    def add(depth, text, style=None):
        position = f'<w:numPr {W}><w:ilvl w:val="{depth}"/><w:numId w:val="90"/></w:numPr>'
        document.add_paragraph(text, style)._p.get_or_add_pPr().append(parse_xml(position))

    return add


def test_automatic_numbers_become_labels(tmp_path):
    document = docx.Document()
    document.add_heading("Travel", 0)
    add = numbered(document, ("decimal", "%1."), ("decimal", "%1.%2"), ("lowerLetter", "(%3)"))
    add(0, "Cars", "Heading 1")
    add(1, "These are repaid:")
    add(2, "tolls;")
    add(2, "fuel.")
    add(0, "Hotels", "Heading 1")
    add(1, "Book early.")
    result = read(document, tmp_path)
    assert result.title == "Travel"
    assert [(c.label, c.headings, c.text) for c in result.clauses] == [
        ("1.1", ("1. Cars",), "These are repaid:\n(a) tolls;\n(b) fuel."),
        ("2.1", ("2. Hotels",), "Book early."),
    ]


def test_chinese_automatic_numbers(tmp_path):
    document = docx.Document()
    add = numbered(document, ("chineseCountingThousand", "第%1条"))
    for _ in range(12):
        add(0, "照此办理。")
    assert [c.label for c in read(document, tmp_path).clauses[9:]] == ["第十条", "第十一条", "第十二条"]


def test_deleted_hidden_and_header_words_are_left_out(tmp_path):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Internal"
    paragraph = document.add_paragraph("1.1 The limit is ")
    paragraph._p.append(parse_xml(f"<w:del {W}><w:r><w:delText>$70</w:delText></w:r></w:del>"))
    paragraph._p.append(parse_xml(f"<w:ins {W}><w:r><w:t>$80.</w:t></w:r></w:ins>"))
    paragraph.add_run(" Raise it next year.").font.hidden = True
    result = read(document, tmp_path)
    assert [clause.text for clause in result.clauses] == ["The limit is $80."]
    assert [doubt.key for doubt in result.doubts] == ["readers.hidden_words", "readers.tracked_changes"]


ROWS = [
    ["City", "Junior", "Lead"],
    ["Oslo", "100", "150"],
    ["Bergen", "", ""],
    ["Bodø", "", "130"],
    ["Alta", "90", ""],
]
FILLED = Table(
    header=ROWS[0],
    rows=[["Oslo", "100", "150"], ["Bergen", "100", ""], ["Bodø", "100", "130"], ["Alta", "90", "90"]],
)


def test_merged_cells_in_word(tmp_path):
    document = docx.Document()
    document.add_paragraph("3.1 Limits are these.")
    table = document.add_table(5, 3)
    for row, cells in zip(table.rows, ROWS, strict=True):
        for cell, text in zip(row.cells, cells, strict=True):
            cell.text = text
    table.cell(1, 1).merge(table.cell(3, 1))
    table.cell(4, 1).merge(table.cell(4, 2))
    result = read(document, tmp_path)
    assert result.clauses[0].tables == [FILLED]
    assert '"Lead" is blank for Bergen' in result.doubts[0].message()


def test_a_sheet_of_two_tables_is_cited_by_its_name(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.title = "Limits"
    for row in [["Hotels"], *ROWS, [], ["Meals"], ["City", "Day"], ["Oslo", 41.5]]:
        sheet.append(row)
    for cells in ("A1:C1", "B3:B5", "B6:C6"):
        sheet.merge_cells(cells)
    book.save(tmp_path / "limits.xlsx")
    clause = find_clause(read_document(tmp_path / "limits.xlsx").clauses, "Limits")
    assert clause.tables == [FILLED, Table(header=["City", "Day"], rows=[["Oslo", "41.5"]])]


def test_a_percentage_in_a_workbook_is_read_as_shown(tmp_path):
    book = openpyxl.Workbook()
    cells = {
        "C3": "Tax",
        "D3": "Rate",
        "C4": "Standard",
        "D4": 0.2,
        "C5": "Low",
        "D5": 0.075,
        "C6": "Old",
        "D6": 15,
    }
    for at, value in cells.items():
        book.active[at] = value
    for at, shown in {"D4": "0%", "D5": "0.0%", "D6": '0"%"'}.items():
        book.active[at].number_format = shown
    book.save(tmp_path / "tax.xlsx")
    (clause,) = read_document(tmp_path / "tax.xlsx").clauses
    assert clause.text.splitlines()[-3:] == ["| Standard | 20% |", "| Low | 7.5% |", "| Old | 15% |"]
