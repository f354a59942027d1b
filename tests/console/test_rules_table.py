"""Confirming drafted rates, in Chromium."""

from playwright.sync_api import expect

from tests.support.console import FINANCE

PERKS = b"""# Perks

1.1 We pay for:
- Bicycle: $30/month
- Glasses: $150 to $200 a year

1.2 Cash cover is cash at bank divided by trade payables. Cash cover must be at least 1.25.
"""


def test_from_a_list_to_rows_in_the_draft(console, visit):
    page = visit(console, FINANCE, "/publishing")
    page.locator("[name=title]").fill("Perks")
    page.keyboard.press("Enter")
    upload = {"name": "perks.md", "mimeType": "text/markdown", "buffer": PERKS}
    page.locator("[action$=document] [type=file]").set_input_files(upload)
    page.locator("[action$=document] button").click()
    page.get_by_role("button", name="Draft rows").click()
    expect(page.locator("[name='rates.1.keep']")).to_be_checked()
    expect(page.locator("[name='rates.2.keep']")).not_to_be_checked()
    page.locator("[name='rates.2.keep']").check()
    page.locator("[name='rates.2.amount']").fill("150")
    page.keyboard.press("Enter")
    expect(page.get_by_role("row", name="Glasses").last).to_contain_text("amount: 150")
