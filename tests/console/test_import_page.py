"""Importing an export in Chromium."""

from playwright.sync_api import expect

from tests.support.console import FINANCE

LEDGER = b"Date,Account,Department,Vendor,Amount\n03/04/2026,Materials,Annex,Depot,321.09\n"


def test_upload_answer_what_is_asked_and_open_the_draft(console, visit):
    page = visit(console, FINANCE, "/imports")

    def send():
        page.get_by_label("MB in all").set_input_files(
            {"name": "gl.csv", "mimeType": "text/csv", "buffer": LEDGER}
        )
        page.get_by_role("button", name="Read the files").click()

    send()
    expect(page.get_by_role("alert")).to_contain_text("the day or the month could come first")
    page.get_by_label("Dates").select_option("day-first")
    send()
    expect(page.locator("table").first).to_contain_text("2026-04-03")
    page.get_by_role("link", name="Import of actuals").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Import of actuals")
