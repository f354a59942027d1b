import docx
import openpyxl
import pytest
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st
from reportlab import platypus
from reportlab.lib.styles import getSampleStyleSheet

from kb.clauses import LINK, link, without_links
from kb.readers import read_document

FORM = "https://forms.example.com/claim?id=700&v=2"
SENTENCE = f"Use the [claim form]({FORM}) or write to pay@example.com."
W = nsdecls("w", "r")


def texts(path):
    return [clause.text for clause in read_document(path).clauses]


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".md", f"Use the [claim *form*]({FORM} 'Claims') or write to <pay@example.com>."),
        (".md", f"Use the [claim form][f] or [write](#end) to pay@example.com.\n\n[f]: {FORM}"),
        (".txt", SENTENCE),
        (
            ".html",
            '<base href="https://forms.example.com/"><p>Use the<a href="claim?id=700&amp;v=2"> claim <b>form</b>'
            ' </a>or <a href="javascript:go()">write</a> to <a href="mailto:pay@example.com">pay@example.com</a>.',
        ),
    ],
)
def test_links_in_text_formats(tmp_path, suffix, source):
    (path := tmp_path / f"policy{suffix}").write_text(source)
    (clause,) = read_document(path).clauses
    assert (clause.text, clause.plain) == (SENTENCE, "Use the claim form or write to pay@example.com.")


def test_a_linked_heading_keeps_its_label_and_its_link(tmp_path):
    (path := tmp_path / "policy.md").write_text(f"# Pay\n## [2.1 Claims]({FORM})\nBe quick.")
    (clause,) = read_document(path).clauses
    assert (clause.label, clause.headings) == ("2.1", ("Claims",))
    assert clause.text == f"[2.1 Claims]({FORM})\nBe quick."


@pytest.mark.parametrize("kind", ["element", "simple field", "field"])
def test_links_in_word(tmp_path, kind):
    document = docx.Document()
    key = document.part.relate_to(FORM, RELATIONSHIP_TYPE.HYPERLINK, is_external=True)
    words = '<w:r><w:t xml:space="preserve">claim </w:t></w:r><w:r><w:t>form</w:t></w:r>'
    code = f" HYPERLINK &quot;{FORM.replace('&', '&amp;')}&quot; "
    step = '<w:r><w:fldChar w:fldCharType="{}"/></w:r>'.format
    markup = {
        "element": f'<w:hyperlink r:id="{key}">{words}</w:hyperlink>',
        "simple field": f'<w:fldSimple w:instr="{code}">{words}</w:fldSimple>',
        "field": f"{step('begin')}<w:r><w:instrText>{code}</w:instrText></w:r>"
        f"{step('separate')}{words}{step('end')}",
    }[kind]
    line = document.add_paragraph("Use the ")
    line._p.extend(parse_xml(f"<w:p {W}>{markup}</w:p>"))
    line.add_run(" or write to pay@example.com.")
    document.save(tmp_path / "policy.docx")
    assert texts(tmp_path / "policy.docx") == [SENTENCE]


@pytest.mark.parametrize("gap", [" ", "<br/>"], ids=["one line", "wrapped"])
def test_links_in_a_pdf(tmp_path, gap):
    markup = f'Use the <a href="{FORM.replace("&", "&amp;")}">claim{gap}form</a> or write to pay@example.com.'
    summary = [platypus.Paragraph(markup, getSampleStyleSheet()["BodyText"])]
    platypus.SimpleDocTemplate(str(tmp_path / "policy.pdf")).build(summary)
    assert texts(tmp_path / "policy.pdf") == [SENTENCE]


def test_links_in_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Cost", "Where"])
    book.active.append(["Taxi", "claim form"])
    book.active["B2"].hyperlink = FORM
    book.save(tmp_path / "policy.xlsx")
    assert texts(tmp_path / "policy.xlsx")[0].endswith(f"| Taxi | [claim form]({FORM}) |")


@given(st.text("ab []()|\\", min_size=1).filter(str.strip), st.text("ab/ ()|<>[]", max_size=9))
def test_any_words_and_target_make_one_link(words, path):
    written = link(words, f"https://example.com/{path}")
    assert LINK.fullmatch(written)
    assert len(without_links(written)) == len(words)
