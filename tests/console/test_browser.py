"""The console in Chromium, over a socket."""

from playwright.sync_api import expect

from bot.console.areas import areas
from tests.support.console import ADMIN, AUDITOR, EMPLOYEE, FINANCE

KENNEL = "Can I expense kennel fees for my dog while I travel?"
MARKUP = """</title></textarea>"'><img id=pwned src=x onerror=alert(1)><script>alert(1)</script>{{ 7*191 }}"""
FINDS_MARKUP = "#pwned, body script, script:not([src]), [onerror]"


def test_sign_in_with_the_provider_by_keyboard(shared, provider, browser, serve):
    page = browser.new_page()
    address = serve(shared)
    page.goto(f"{address}/conversations")
    page.keyboard.press("Tab")
    expect(page.locator(":focus")).to_have_text("Skip to the page")
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("heading", level=1)).to_have_text("Conversations")
    page.get_by_role("button", name="Sign out").click()
    assert page.goto(f"{address}/conversations").status == 401


def test_search_read_review_replay_and_export_a_turn(shared, visit):
    shared.chat.ask(EMPLOYEE, "What can I claim for 3 nights in Chicago?", thread="trip")
    shared.chat.ask(EMPLOYEE, "Mileage for 120 miles?", thread="miles")
    page = visit(shared, AUDITOR, "/conversations")
    page.get_by_role("searchbox").fill("chicago")
    page.keyboard.press("Enter")
    expect(page.locator("tbody tr")).to_have_count(1)
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    assert "844.00 USD" in (rows := download.value.path().read_text("utf-8")) and "120 miles" not in rows
    page.get_by_role("link", name="3 nights in Chicago").click()
    expect(page.locator(".answer")).to_contain_text("195.00 USD × 3 nights")
    page.get_by_label("Note").fill("Checked against 4.2")
    page.get_by_role("button", name="Mark right").click()
    expect(page.locator("aside")).to_contain_text("Marked right")
    page.get_by_role("link", name="Replay").click()
    expect(page.locator("#today")).to_contain_text("The same")


def test_the_stop_switch_halts_answers_until_it_is_released(console, visit):
    admin, employee = visit(console, ADMIN, "/control"), visit(console, EMPLOYEE, "/chat")
    for button, answered in (("Stop askfin", False), ("Resume", True)):
        admin.get_by_role("button", name=button).click()
        expect(admin.get_by_role("button", name=button)).to_have_count(0)
        employee.get_by_label("Your question").fill("What can I claim for 3 nights in Chicago?")
        employee.get_by_role("button", name="Send").click()
        expect(employee.locator(".answer")).to_have_count(1 + answered)
        assert ("844.00 USD" in employee.inner_text("main")) == answered


def test_a_gap_becomes_an_answer_and_markup_stays_text_on_every_page(console, visit):
    def inert(page, shown=True):
        assert page.locator(FINDS_MARKUP).count() == 0 and "1337" not in page.inner_text("body"), page.url
        assert not shown or MARKUP in page.inner_text("main"), page.url

    def ask(page):
        page.get_by_label("Your question").fill(f"{KENNEL} {MARKUP}")
        page.get_by_role("button", name="Send").click()
        inert(page)
        return page.locator(".answer").last

    employee = visit(console, EMPLOYEE, "/chat")
    expect(ask(employee)).not_to_contain_text("personal cost")

    finance = visit(console, FINANCE, "/knowledge")
    inert(finance)
    finance.get_by_role("link", name="Write an answer").click()
    inert(finance)
    finance.get_by_role("radio").first.check()
    finance.get_by_label("The answer, with").fill(f"No, kennel fees are a personal cost. {MARKUP}")
    finance.get_by_role("button", name="Approve the answer").click()
    expect(finance.get_by_role("status")).to_contain_text("Approved")
    inert(finance)
    finance.get_by_role("link", name="Process review").click()
    steps = f'id,step,next\n1,"{MARKUP.replace(chr(34), chr(34) * 2)}",\n2,Pay,'
    finance.set_input_files(
        "[type=file]", {"name": "<img id=pwned>.csv", "mimeType": "text/csv", "buffer": steps.encode()}
    )
    finance.get_by_role("button", name="Review it").click()
    expect(finance.locator(".drawing svg")).to_be_visible()
    inert(finance, shown=False)

    employee.get_by_role("button", name="New conversation").click()
    expect(ask(employee)).to_contain_text("kennel fees are a personal cost")
    employee.locator("form:has([value=ask_a_person]) button").click()

    auditor = visit(console, AUDITOR, "/conversations")
    auditor.get_by_role("searchbox").fill(MARKUP)
    auditor.keyboard.press("Enter")
    expect(auditor.get_by_role("link", name="Clear the search")).to_be_visible()
    inert(auditor, shown=False)
    auditor.locator("tbody a").first.click()
    auditor.get_by_label("Note").fill(MARKUP)
    auditor.get_by_role("button", name="Mark wrong").click()
    inert(auditor)
    auditor.get_by_role("link", name="Replay").click()
    inert(auditor)
    auditor.goto("/conversations?kind=all")
    for path in {link.get_attribute("href") for link in auditor.locator("tbody a").all()}:
        assert auditor.goto(path).status == 200
        inert(auditor, shown=False)
    for page in (auditor, finance):
        for area in areas():
            assert page.goto(f"/{area.name}").status in (200, 403)
            inert(page, shown=False)


def test_on_a_phone_the_answer_is_in_view_back_works_and_a_reply_shows(console, visit):
    page = visit(console, EMPLOYEE, "/chat", viewport={"width": 390, "height": 700}, is_mobile=True)
    expect(page.get_by_role("link", name="Requests", exact=True)).to_be_hidden()
    for city in ("Chicago", "Denver", "Boston"):
        page.get_by_label("Your question").fill(f"What can I claim for 3 nights in {city}?")
        page.get_by_role("button", name="Send").click()
        expect(page.locator(".said").last).to_contain_text(city)
        expect(page.locator(".conclusion").last).to_be_in_viewport()
    page.locator("form:has([value=ask_a_person]) button").click()
    expect(page.locator(".conclusion").last).to_contain_text("passed this to")
    finance = console.visit(FINANCE)
    finance.press(finance.get("/questions"), "Send the reply", text="Boston is fine.")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Requests", exact=True).click()
    page.go_back()
    expect(page.locator(".said")).to_have_count(3)
    assert page.goto("/chat/click").status == 200
    expect(page.get_by_role("status")).to_contain_text("Boston is fine.")
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_long_diagram_is_drawn_legibly_and_can_be_zoomed(shared, visit):
    page = visit(shared, EMPLOYEE, "/processes", viewport={"width": 390, "height": 700})
    steps = "\n".join(f"Start --> s{n}[Check document {n}] --> End" for n in range(12))
    file = {"name": "wide.mmd", "mimeType": "text/plain", "buffer": f"flowchart TD\n{steps}".encode()}
    page.set_input_files("[type=file]", file)
    page.get_by_role("button", name="Review it").click()
    label = page.locator("svg text", has_text="Check").first
    assert (height := label.bounding_box()["height"]) >= 12
    page.get_by_role("button", name="Zoom in").click()
    assert label.bounding_box()["height"] > height
    page.get_by_role("button", name="Fit").click()
    assert page.locator(".drawing svg").bounding_box()["width"] <= 390
