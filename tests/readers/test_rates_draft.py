import csv

import openpyxl
import pytest
from click.testing import CliRunner

from bot.cli.main import askfin


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "company/policies").mkdir(parents=True)
    (tmp_path / "company/company.yaml").write_text("country: US\ncurrency: USD\n")
    return tmp_path / "company"


def run(*arguments):
    return CliRunner().invoke(askfin, list(map(str, arguments)))


def draft(folder, source, name="travel.md", *options):
    (folder / "policies" / name).write_text(source, "utf-8")
    return run("rates", "draft", folder / "policies" / name, "--to", folder, *options)


def rows(folder, table, columns):
    with (folder / f"{table}.csv").open(encoding="utf-8-sig") as file:
        return [tuple(row[column] for column in columns.split()) for row in csv.DictReader(file)]


def table(*lines):
    return "\n".join([lines[0], "|".join(["---"] * (lines[0].count("|") + 1)), *lines[1:], "", ""])


TRAVEL = (
    "2.1 Towns are grouped.\n\n"
    + table("Zone|Towns", "Zone A|Austin, Portland, OR and Tucson")
    + "2.2 A hotel may cost this much per night.\n\n"
    + table("Place|Junior|Lead", "Zone A|$150|$1,180", "Elsewhere|$90|")
    + "2.3 Meals are paid at 50% on the first and last day.\n\n"
    + table("City|Meals per day", "Oslo|NOK 700")
    + "2.4 Driving is repaid at $0.61 per mile."
)


def test_a_policy_drafts_rows_that_load(folder):
    result = draft(folder, TRAVEL)
    assert rows(folder, "rates", "item amount unit clause place grade currency travel_day_percent") == [
        ("lodging", "150", "night", "2.2", "Zone A", "Junior", "", ""),
        ("lodging", "1180", "night", "2.2", "Zone A", "Lead", "", ""),
        ("lodging", "90", "night", "2.2", "", "Junior", "", ""),
        ("meals", "700", "day", "2.3", "Oslo", "", "NOK", "50"),
        ("mileage", "0.61", "mile", "2.4", "", "", "", ""),
    ]
    towns = [("Austin", "Zone A"), ("Portland, OR", "Zone A"), ("Tucson", "Zone A"), ("Oslo", "")]
    assert rows(folder, "places", "place tier") == towns
    assert '"Lead" is blank for Elsewhere' in result.stderr
    assert run("load", folder).exit_code == 0


def test_nothing_is_overwritten(folder):
    (folder / "rates.csv").write_text("mine")
    assert "Nothing was written" in draft(folder, TRAVEL).stderr
    assert (folder / "rates.csv").read_text() == "mine"
    assert not (folder / "places.csv").exists()


@pytest.mark.parametrize(
    ("bands", "above"),
    [
        (["Up to $500", "$501 to $2,000", "Over $2,000"], ["0", "500", "2000"]),
        (["Up to $500", "Up to $2,000", "More than $2,000"], ["0", "500", "2000"]),
        (["Under $500", "$500 to $2,000", "Over $2,000"], ["0", "500 yes", "2000"]),
        (["Up to $1,999.99", "$2,000 or more"], ["0", "1999.99"]),
        (["2万元以内", "2-8万元", "超过8万元"], ["0", "20000", "80000"]),
    ],
)
def test_approval_bands(folder, bands, above):
    draft(folder, "5.1 Who signs.\n\n" + table("Amount|Approver", *(f"{band}|=Boss" for band in bands)))
    assert [" ".join(row).strip() for row in rows(folder, "approvals", "above inclusive")] == above
    assert set(rows(folder, "approvals", "approver")) == {("'=Boss",)}


CLAIMS = (
    "Expense claims up to $900 are approved by your manager. Claims over $900 need the Controller's approval."
)
ORDERS = "Purchase orders up to $4,000 are approved by the buyer. Anything over $4,000 needs CFO approval."


@pytest.mark.parametrize(
    ("heading", "text", "kinds"),
    [
        ("7. Approval", CLAIMS, ["expense claims"] * 2),
        ("7. Travel claims", CLAIMS, ["Travel claims"] * 2),
        ("7. Spending", f"{CLAIMS} {ORDERS}", ["expense claims"] * 2 + ["purchase orders"] * 2),
        ("7. Buying", "Purchases up to $900 are approved by the buyer. Orders over $900 need CFO approval.", ["Buying"] * 2),
        ("7. Approval", f"{CLAIMS} Contracts over $50,000 need CEO approval.", ["expense claims"] * 2),
    ],
)  # fmt: skip
def test_each_subject_has_a_ladder_of_its_own(folder, heading, text, kinds):
    draft(folder, f"# Spending policy\n\n## {heading}\n\n7.1 {text}\n")
    assert [kind for (kind,) in rows(folder, "approvals", "kind")] == kinds


@pytest.mark.parametrize(
    "source",
    [
        table("Finding|Cases", "Hotel over the limit|12"),
        table("City|Season|Hotel per night", "Oslo|May to July|$200"),
    ],
)
def test_counts_and_seasons_are_not_taken_for_plain_rates(folder, source):
    assert "has no rates" in draft(folder, f"1.1 See below.\n\n{source}").stderr


def test_the_per_diem_workbook(folder):
    book = openpyxl.Workbook()
    for row in [
        ["", "FY2031 Per Diem Rates"],
        ["ID", "STATE", "DESTINATION", "SEASON BEGIN", "SEASON END", "FY31 Lodging Rate", "FY31 M&IE"],
        ["", "", "The standard rate applies elsewhere.", "", "", 101, 61],
        [1, "ME", "Portland", "October 1", "May 31", 131, 71],
        [1, "ME", "Portland", "June 1", "September 30", 231, 71],
        [2, "OR", "Portland", "", "", 151, 81],
        [3, "WY", "Jackson / Pinedale", "", "", 301, 91],
    ]:
        book.active.append(row)
    book.save(folder / "policies/gsa.xlsx")
    run("rates", "draft", folder / "policies/gsa.xlsx", "--to", folder)
    assert rows(folder, "rates", "place amount from to")[:8:2] == [
        ("Standard CONUS", "101", "2030-10-01", "2031-09-30"),
        ("Portland, ME", "131", "2030-10-01", "2031-05-31"),
        ("Portland, ME", "231", "2031-06-01", "2031-09-30"),
        ("Portland, OR", "151", "2030-10-01", "2031-09-30"),
    ]
    aliases = {alias for (cell,) in rows(folder, "places", "aliases") for alias in cell.split("|")}
    assert {"Portland, Maine", "Jackson, WY", "Pinedale"} <= aliases
    assert not {"Portland", "Jackson"} & aliases
    assert run("load", folder).exit_code == 0


def test_grades_are_spelt_as_in_a_roster_that_is_not_loaded_yet(folder):
    people = [
        "id,name,email,grade",
        "1,Ann,a@example.com,局级",
        "2,Bo,b@example.com,L1",
        "3,Cy,c@example.com,Manager",
    ]
    (folder / "people.csv").write_text("\n".join(people), "utf-8")
    draft(
        folder,
        "2.2 A hotel may cost this much per night.\n\n"
        + table("City|局级人员|L10|Managers", "Austin|$300|$200|$100"),
    )
    assert rows(folder, "rates", "grade amount") == [("局级", "300"), ("L10", "200"), ("Manager", "100")]


ECB = "Date,USD,JPY,CYP,GBP,\n2031-03-04,1.25,150,N/A,0.8,\n"


def test_ecb_rates_are_crossed_into_the_company_currency(folder):
    draft(folder, ECB, "ecb.csv", "--currency", "usd")
    assert rows(folder, "fx", "currency rate") == [
        ("EUR", "1.25"),
        ("GBP", "1.5625"),
        ("JPY", "0.008333333333"),
    ]


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (ECB, [], "Name the company's currency"),
        (ECB, ["--currency", "KES"], "no rates for KES"),
        (ECB + "2031-03-03,1.2", ["--currency", "USD"], "row 3"),
    ],
)
def test_ecb_refusals(folder, source, options, cause):
    assert cause in draft(folder, source, "ecb.csv", *options).stderr
