"""The page, in a real browser."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.reports.health.projects import HOSTILE, KIRO, OPENSPEC, SECRET, answer, hostile_shop
from tests.support import SHOP, program, write

_QUIET = (
    "--disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update"
)
ROWS = "[data-view=matrix] tbody tr:has(.badge)"


@pytest.fixture(scope="module")
def browser():
    chromium = program("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=[*_QUIET.split(), "--disable-sync"])


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a project's page. Any console error, or request for anything but the file, fails the test."""
    context, trouble = browser.new_context(offline=True), []
    file = tmp_path / "health.html"

    def open_page(root, address="", *arguments):
        answer(root, "health", "--html", file, *arguments)
        page = context.new_page()
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.on("request", lambda r: r.url.startswith(file.as_uri()) or trouble.append(r.url))
        page.goto(file.as_uri() + address)
        return page

    yield open_page
    context.close()
    assert trouble == []


def test_the_overview_has_the_figures_and_names_its_charts(visit):
    page = visit(SHOP, "", "--coverage", "reports/coverage-summary.json")
    expect(page.locator(".tile strong")).to_have_text(["✓ Pass", "5 of 6", "3 of 4", "4 of 4", "$1.125+"])
    for name in ("5 proven, 1 planned", "86%, gate 86% (baseline)", "1 of known cost, 2 of unknown cost"):
        expect(page.get_by_role("img", name=name, exact=True)).to_be_visible()
    expect(page.locator("code", has_text="maturity: representative_validated")).to_be_visible()


def test_filter_then_open_a_record_and_share_both(visit):
    page = visit(SHOP, "#matrix")
    expect(page.locator(ROWS)).to_have_count(6)
    page.get_by_role("searchbox").fill("pay-00")
    expect(page.locator(ROWS)).to_have_count(3)
    page.get_by_role("combobox", name="State").select_option("planned")
    page.reload()
    expect(page.locator(ROWS)).to_have_count(1)
    page.get_by_role("link", name="TASK-0004").click()
    assert page.url.endswith("#record/TASK-0004")
    page.reload()
    expect(page.locator(".bullets li").first).to_have_text("3 Validations")
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("pay-00")


@pytest.mark.parametrize("id", ["PRD-0001", "TASK-0001", "AC-CART-001-01", "EVD-0001"])
def test_the_chain_runs_from_prd_to_evidence(visit, id):
    page = visit(SHOP, f"#record/{id}")
    boxes = [
        page.locator(".box", has_text=name) for name in ("PRD-0001", "SPEC-0001", "TASK-0001", "EVD-0001")
    ]
    lefts = [box.bounding_box()["x"] for box in boxes]
    assert lefts == sorted(set(lefts))
    expect(page.locator(".box[aria-current] .id")).to_have_text(id)


def test_the_keyboard_is_enough(visit):
    page = visit(SHOP)
    page.keyboard.press("/")
    page.keyboard.type("send receipts")
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".title")).to_contain_text("TASK-0004")
    expect(page.locator("[data-view=record]")).to_be_focused()


def test_light_and_dark_follow_the_system_and_the_button(visit):
    page = visit(SHOP)
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light
    page.get_by_role("button", name="Light / dark").click()
    assert page.evaluate(background) == light


def test_hostile_text_stays_text_in_every_view_and_fits_a_phone(visit, tmp_path):
    page = visit(hostile_shop(tmp_path / "shop"))
    page.set_viewport_size({"width": 360, "height": 700})
    for address in ("overview", "matrix", "records?q=cmd", "record/TASK-0004", "findings"):
        page.evaluate("address => location.hash = address", address)
        expect(page.locator(f"[data-view={address.split('/')[0].split('?')[0]}]")).to_be_visible()
        assert HOSTILE in page.inner_text("main")
        assert page.evaluate("[window.hit, document.images.length, document.scripts.length]") == [None, 0, 2]
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(page.locator(".finding.high mark").first).to_contain_text("=cmd()")
    assert SECRET not in page.content()


def test_an_id_that_repeats_gets_a_link_of_its_own(visit, tmp_path):
    page = visit(write(tmp_path / "kiro", KIRO), "#matrix?area=login-admin")
    page.get_by_role("link", name="task 2.1").click()
    page.reload()
    expect(page.locator(".subtitle")).to_contain_text("login-admin/tasks.md")
    page.evaluate("location.hash = 'record/%zz'")
    expect(page.get_by_role("heading", name="No such record")).to_be_visible()


def test_where_tasks_cite_nothing_the_overview_charts_tasks(visit, tmp_path):
    page = visit(write(tmp_path / "openspec-project", OPENSPEC))
    expect(page.get_by_role("img")).to_have_attribute("aria-label", "1 marked done, 1 open")
    expect(page.get_by_text("A ticked box is a claim")).to_be_visible()


def test_ten_thousand_records_are_drawn_a_page_at_a_time(visit, tmp_path):
    requirements = "".join(
        f"### Requirement {n}\n\n" + "".join(f"{m}. Case {n}x{m}y\n" for m in range(1, 100)) + "\n"
        for n in range(1, 101)
    )
    every = ", ".join(map(str, range(1, 101)))
    files = {"requirements.md": requirements, "tasks.md": f"- [x] 1. All\n  - _Requirements: {every}_\n"}
    page = visit(
        write(tmp_path / "big", {f".kiro/specs/a/{n}": text for n, text in files.items()}), "#matrix"
    )
    expect(page.locator(ROWS)).to_have_count(100)
    page.get_by_role("button", name="9,800 more").click()
    expect(page.locator(ROWS)).to_have_count(200)
    page.get_by_role("searchbox").fill("100x99y")
    page.get_by_role("link", name="task 1").click()
    expect(page.locator(".title")).to_contain_text("All")
    assert page.locator(".box").count() < 200
