"""What an import asks, refuses and writes, and how next month's export follows it."""

from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from admin.imports.folder import Import
from bot.cli.main import askfin
from tests.support.fake_model import FakeModel
from tests.support.folders import refusals, write_folder
from tests.support.workbooks import workbook

HEAD = "Date,Account,Department,Vendor,Amount\n"
MARCH = "2026-03-02,Rent,Shop,Lessor,100\n2026-03-20,Fuel,Shop,Depot,20\n"
APRIL = "2026-04-02,Rent,Shop,Lessor,100\n"
ROSTER = "Employee ID,Name,Work Email,Job Title\n1,Ana Reyes,ana@example.com,Lead\n"


def amounts(office):
    return office.rows("actuals", "date amount")


def test_from_nothing_to_an_answer_in_three_commands(own_home, tmp_path):
    files = {
        "staff.csv": ROSTER,
        "departments.csv": "Code,Department,Manager\nD1,Shop,Ana Reyes",
        "ledger.csv": HEAD + MARCH.replace(",100", ",£100").replace(",20\n", ",£20\n"),
        "budget.csv": "Department,Account,Mar 2026,Apr 2026\nShop,Rent,150,150\nShop,Fuel,50,50",
    }
    paths, folder = [str(write_folder(tmp_path, files) / name) for name in files], str(tmp_path / "acme")

    def run(*arguments):
        result = CliRunner().invoke(askfin, arguments, catch_exceptions=False)
        assert result.exit_code == 0, result.output
        return result.stdout

    shown = run("import", *paths, "--into", folder)
    assert "ledger.csv → actuals, 2 rows" in shown and "Total: 120.00 GBP." in shown
    run("load", folder)
    assert "120.00" in run("ask", "--as", "ana@example.com", "How much did Shop spend in March 2026?")


def test_next_months_export_just_replaces_the_file(office):
    office.imports({"ledger.csv": HEAD + MARCH})
    office.has({"exports/ledger.csv": "April run\n" + HEAD + MARCH + APRIL})
    office.load()
    assert len(amounts(office)) == 3
    office.has({"exports/ledger.csv": HEAD.replace("Amount", "Gross") + MARCH})
    assert refusals(office.store, office.folder) == [("exports/ledger.csv", None, "other_layout")]


def test_an_export_that_nobody_imported_stops_the_load(office):
    office.imports({"ledger.csv": HEAD + MARCH}).has({"exports/ledger 2.csv": HEAD + APRIL})
    assert refusals(office.store, office.folder) == [("exports/ledger 2.csv", None, "not_imported")]


def test_an_export_among_the_documents_is_refused_until_it_is_imported(office):
    rates = "Effective date,Vehicle,Amount\n" + "".join(f"202{n}-01-01,Car,0.6{n}\n" for n in range(4))
    office.has({"policies/run.csv": HEAD + MARCH + APRIL, "policies/mileage.csv": rates})
    assert refusals(office.store, office.folder) == [("policies/run.csv", None, "misnamed_table")]
    Import(office.store, office.folder).run([office.folder / "policies/run.csv"])
    office.load()
    assert len(amounts(office)) == 3 and list(office.company.documents) == ["policies/mileage.csv"]


def test_an_old_excel_file_with_merged_cells(office):
    office.imports({"gl.xls": Path(__file__).with_name("ledger.xls").read_bytes()})
    assert office.rows("actuals", "project date amount") == [
        "Shop; 2026-03-02; 100.50",
        "Shop; 2026-03-03; 20.00",
    ]


def test_a_later_ledger_is_added_and_an_overlap_counts_once(office):
    office.imports({"ledger 03.csv": HEAD + MARCH}).imports({"ledger 04.csv": HEAD + APRIL})
    assert len(amounts(office)) == 3
    office.imports({"ledger 05.csv": HEAD + MARCH + APRIL + "2026-05-02,Rent,Shop,Lessor,7"})
    assert len(amounts(office)) == 4
    assert [path.name for path in (office.folder / "exports").iterdir()] == ["ledger 05.csv"]


def test_two_ledgers_of_the_same_days_are_both_counted(office):
    assert (
        len(
            amounts(
                office.imports({"east.csv": HEAD + MARCH, "west.csv": HEAD + MARCH.replace("0\n", "1\n")})
            )
        )
        == 4
    )


def test_every_sheet_is_read_or_named(office):
    head, march, april = ([line.split(",") for line in text.splitlines()] for text in (HEAD, MARCH, APRIL))
    office.imports({"gl.xlsx": workbook(March=head + march, More=april, Notes=[["Run by", "Ana"]])})
    assert len(amounts(office)) == 3 and office.notes == {"sheet_not_read"}


def test_whoever_is_missing_from_a_new_roster_loses_access(office):
    office.imports({"staff 1.csv": ROSTER + "2,Bo Lind,bo@example.com,Rep"}).imports({"staff 2.csv": ROSTER})
    assert office.rows("people", "name") == ["Ana Reyes"]


def test_the_folders_own_table_and_comments_are_kept(office):
    office.has(
        {
            "actuals.csv": "id,project,date,category,amount\nJ1,P,2026-01-05,Rent,5",
            "fx.csv": "date,currency,rate",
        }
    )
    office.has(
        {"sources.yaml": "# Ours\nactuals:\n  scale: 1\nfx:\n  dates: day-first  # as the bank writes them\n"}
    )
    office.imports({"ledger.csv": HEAD + APRIL})
    assert amounts(office) == ["2026-04-02; 100.00"] and (office.folder / "_replaced/actuals.csv").exists()
    assert "# as the bank writes them" in (office.folder / "sources.yaml").read_text()


def test_a_table_in_our_own_layout_is_taken_as_it_is(office):
    office.imports(
        {
            "people.csv": "id,name,email,roles,salary\n1,Ana,ana@example.com,admin,91000",
            "rates of exchange.csv": "date,currency,rate\n2026-01-05,EUR,1.1",
        }
    )
    assert office.rows("people", "roles") == ["admin"] and office.rows("fx", "rate") == ["1.1"]
    assert "91000" not in (office.folder / "exports/people.csv").read_text()


def test_foreign_lines_are_converted_at_a_known_rate_or_refused(office):
    ledger = {"ledger.csv": HEAD.replace("\n", ",Ccy\n") + "2026-03-02,Rent,Shop,Lessor,100,EUR"}
    assert office.refuses(ledger) == [(2, "no_rate")]
    office.has({"fx.csv": "date,currency,rate\n2026-03-01,EUR,1.0855\n2026-03-03,EUR,2"})
    assert amounts(office.imports(ledger)) == ["2026-03-02; 108.55"]


def test_a_format_that_shows_thousands_is_not_multiplied_again(office):
    rows = [["Ledger ($000)"], HEAD.strip().split(","), ["2026-03-02", "Rent", "Shop", "Lessor", 2500]]
    assert amounts(office.imports({"a.xlsx": workbook(rows, formats={"E3": "#,##0,"})})) == [
        "2026-03-02; 2500.00"
    ]
    assert amounts(office.imports({"a.xlsx": workbook(rows)})) == ["2026-03-02; 2500000.00"]


@pytest.mark.parametrize(
    ("saved", "problem"),
    [
        (HEAD + MARCH + "Total,,,,999", (4, "wrong_total")),
        (HEAD + MARCH + ",,,,999", (4, "wrong_total")),
        (HEAD + "03/04/2026,Rent,Shop,Lessor,100", (2, "ambiguous_date")),
        (HEAD + MARCH + "2026-03-21,Rent,Shop,Lessor,lots", (4, "not_number")),
        (HEAD + MARCH + "2026-03-21,Rent,Shop,Lessor,1,200.00", (4, "extra_cells")),
        ("Department,Account,Jan,Feb\nShop,Rent,1,2", (2, "which_year")),
        ("Department,Account,Jan 2026,Feb 2026,Total\nShop,Rent,10,20,90", (2, "wrong_total")),
        (
            "Department,Account,Version,Period,Budget\nShop,Rent,A,2026-01,1\nShop,Rent,B,2026-01,2",
            (3, "two_versions"),
        ),
        ("Colour,Size\nRed,Large", (1, "lacks")),
        ("", (None, "no_header")),
        (HEAD, (None, "no_data")),
    ],
)
def test_what_is_in_doubt_is_refused_and_nothing_is_written(office, saved, problem):
    assert office.refuses({"export.csv": saved, "staff.csv": ROSTER}) == [problem]


def test_a_person_is_asked_only_what_the_file_cannot_tell_and_only_once(office):
    asked = []

    def ask(question, choices):
        asked.append(question.key)
        return {"exports.ask_dates": "day-first", "exports.ask_spend": "no"}[question.key]

    ledger = (
        HEAD
        + "03/04/2026,Rent,Shop,Lessor,100\n03/04/2026,Accounts Payable,Shop,,-9\n03/04/2026,Kiln,Shop,,9"
    )
    office.imports({"ledger 1.csv": ledger}, ask=ask).imports({"ledger 2.csv": ledger}, ask=ask)
    assert asked == ["exports.ask_dates", "exports.ask_spend"] and amounts(office) == ["2026-04-03; 100.00"]


GERMAN = {
    "buchungen.csv": "Beleg;Belegtag;Konto;Stelle;Soll;Steuer\n1;14.03.2026;Miete;Laden;1.200,50;19,00\n"
}


def test_unknown_headers_are_named_by_a_person(office):
    columns = {"amount": "Soll", "account": "Konto", "project": "Stelle"}
    office.imports(GERMAN, table="actuals", settings={"columns": columns})
    assert office.rows("actuals", "project category amount") == ["Laden; Miete; 1200.50"]


def test_or_by_a_model_that_sees_no_cell_and_is_checked(office, monkeypatch):
    with FakeModel() as model:
        monkeypatch.setenv("ASKFIN_MODEL", "little")
        monkeypatch.setenv("ASKFIN_MODEL_URL", model.url)
        model.will_say({"table": "actuals", "columns": ["date=2", "amount=3"]})
        assert office.refuses(GERMAN) == [(1, "lacks")]
        model.will_say({"table": "actuals", "columns": ["date=2", "account=3", "project=4", "amount=5"]})
        assert office.imports(GERMAN).rows("actuals", "project category amount") == ["Laden; Miete; 1200.50"]
        assert "9.999,99" in model.heard and "Miete" not in model.heard and "200,50" not in model.heard


@settings(max_examples=15, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.lists(st.decimals(-500, 9000, places=2).filter(bool), min_size=1, max_size=4),
        min_size=1,
        max_size=4,
    )
)
def test_a_report_in_sections_gives_exactly_its_lines(office, sections):
    rows = ["Expenses,,,"]
    for number, lines in enumerate(sections):
        rows += [
            f"Kind {number},,,",
            *(f",2026-03-02,Shop,{amount}" for amount in lines),
            f"Total for Kind {number},,,{sum(lines)}",
        ]
    ledger = "\n".join([",Date,Class,Amount", *rows, f"TOTAL,,,{sum(map(sum, sections))}"])
    office.imports({"ledger.csv": ledger}, settings={"reversed_signs": False})
    assert office.rows("actuals", "category amount") == sorted(
        f"Kind {n}; {each}" for n, lines in enumerate(sections) for each in lines
    )
