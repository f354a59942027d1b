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


PHONE = {"viewport": {"width": 390, "height": 800}}


def test_every_field_of_a_drafted_row_is_on_a_phones_screen(console, visit):
    page = visit(console, FINANCE, "/publishing", **PHONE)
    page.locator("[name=title]").fill("Travel")
    page.keyboard.press("Enter")
    page.locator("select[name=file]").select_option("policies/travel-2026.md")
    page.get_by_role("button", name="Draft rows").click()
    expect(page.locator("q", has_text="Tier 1 · $265").first).to_be_visible()
    assert "|" not in page.inner_text("main")
    edges = page.locator("main input").evaluate_all("all => all.map(e => e.getBoundingClientRect().right)")
    assert max(edges) <= 390


def test_a_policy_table_on_a_phone_keeps_each_figure_on_one_line(console, visit):
    page = visit(console, FINANCE, "/documents", **PHONE)
    page.get_by_role("link", name="Travel Policy", exact=True).click()
    lines = """cell => {
        const text = new Range();
        text.selectNodeContents(cell);
        return new Set([...text.getClientRects()].map(box => box.top)).size;
    }"""
    assert page.get_by_role("cell", name="$265").evaluate(lines) == 1
