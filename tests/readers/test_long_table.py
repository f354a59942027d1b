from reportlab import platypus
from reportlab.lib.styles import getSampleStyleSheet

from core.store import Store
from tests.support.chat import Chat


def test_a_reply_quotes_the_row_that_is_named_and_cites_its_page(tmp_path):
    towns = [first + last for first in ("Nor", "Sud", "Ost", "Ves", "Mid", "Lin") for last in "abcdefghik"]
    rows = [
        ["Town", "Junior (NOK)", "Lead (NOK)"],
        *([f"{t}vik", 700 + n, 900 + n] for n, t in enumerate(towns)),
    ]
    opening = platypus.Paragraph("1.1 Room limits a night are these.", getSampleStyleSheet()["BodyText"])
    (folder := tmp_path / "company").mkdir()
    platypus.SimpleDocTemplate(str(folder / "rooms.pdf")).build([opening, platypus.Table(rows, repeatRows=1)])
    chat = Chat(Store.open(), folder=folder)
    chat.load(folder)
    (citation,) = chat.ask("anyone", "room limit for a lead in Linevik?").citations
    assert (citation.quote.splitlines()[-2:], citation.page) == (
        ["| --- | --- | --- |", "| Linevik | 754 | 954 |"],
        2,
    )
