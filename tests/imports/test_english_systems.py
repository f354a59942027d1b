"""Invented books in the layouts of BambooHR, NetSuite, Xero, Expensify and QuickBooks."""

from datetime import date

import pytest

from tests.support.workbooks import ods, workbook

ROSTER = """
    Employee #,First Name,Last Name,Preferred Name,Work Email,Job Title,Department,Reporting to,Status,Employment Status,Hire Date,Termination Date,Pay rate,SSN,Country
    11,Katherine,Osei,Kate,kate@example.com,CFO,Finance,,Active,Full-Time,03/15/2019,0000-00-00,"183,500.00 USD",900-11-2222,United States
    12,Ravi,Menon,,ravi@example.com,Engineer,Platform,Kate Osei,Active,Full-Time,01/06/2021,,"141,250.00 USD",900-11-3333,Canada
    13,Jo,Fell,,jo@example.com,Rep,Sales,"Osei, Katherine",Inactive,Terminated,02/01/2020,05/29/2020,"77,700.00 USD",900-11-4444,United States
    14,Sam,Ito,,,Porter,Sales,Ravi Menon,Active,Part-Time,02/01/2022,,21.00 USD,900-11-5555,United States
    """
DEPARTMENTS = """
    Internal ID,Name,Name (no hierarchy),Inactive,Budget Owner,FP&A Partner,Also Visible To
    1,Engineering,Engineering,No,Katherine Osei,,
    2,Engineering : Platform,Platform,No,12 Ravi Menon,kate@example.com,
    3,Sales,Sales,No,Ravi Menon,,"Katherine Osei, Sam Ito"
    """
POSTED = "project date category amount vendor"


@pytest.fixture
def firm(office):
    return office.imports({"report (3).csv": ROSTER, "Departments412.csv": DEPARTMENTS})


def test_a_roster_and_a_list_of_departments(firm):
    assert firm.rows("people", "id name department manager active country") == [
        "11; Katherine Osei; Finance; ; True; US",
        "12; Ravi Menon; Platform; 11; True; CA",
        "13; Jo Fell; Sales; 11; False; US",
        "14; Sam Ito; Sales; 12; True; US",
    ]
    assert firm.rows("projects", "id name parent manager accountant viewers") == [
        "1; Engineering; ; 11; ; ",
        "2; Platform; 1; 12; 11; ",
        "3; Sales; ; 12; ; 11|14",
    ]
    kept = "".join(path.read_text() for path in firm.folder.rglob("*.*"))
    assert "183,500" not in kept and "900-11" not in kept
    assert firm.notes == {"private_columns", "no_email"}


def test_a_saved_search_of_the_whole_ledger(firm):
    ledger = """
        Internal ID,Date,Period,Type,Document Number,Name,Account,Department,Class,Memo,Currency,Amount (Foreign Currency),Amount (Debit),Amount (Credit)
        901,3/2/2026,Mar 2026,Bill,A-1,V1023 Hostwell Inc,6410 Technology : Hosting,Engineering : Platform,SaaS,March hosting,US Dollar,500.00,500.00,
        901,3/2/2026,Mar 2026,Bill,A-1,V1023 Hostwell Inc,2000 Accounts Payable,,,,US Dollar,-500.00,,500.00
        902,3/16/2026,Mar 2026,Bill,B-7,Messe GmbH,6520 Events,Sales,SaaS,Stand,Euro,1000.00,"1,080.00",
        903,3/17/2026,Mar 2026,Bill Credit,A-2,V1023 Hostwell Inc,6410 Technology : Hosting,Engineering : Platform,SaaS,Outage,US Dollar,-50.00,,50.00
        904,3/18/2026,Mar 2026,Invoice,I-9,Buyer LLC,4100 Subscriptions,Sales,SaaS,,US Dollar,9000.00,,9000.00
        905,3/19/2026,Mar 2026,Purchase Order,P-1,Hostwell Inc,6410 Technology : Hosting,Sales,SaaS,,US Dollar,70.00,70.00,
        906,3/20/2026,Mar 2026,Bill,C-1,Desks Co,1510 Office Furniture,Sales,,,US Dollar,800.00,800.00,
        907,3/31/2026,Mar 2026,Journal,JE4,,7100 Bank Charges,,,Fees,US Dollar,12.00,12.00,
        908,3/31/2026,Mar 2026,Journal,JE5,Ravi Menon,6010 Salaries,Sales,,Pay of Ravi,US Dollar,99.00,99.00,
        """
    assert firm.imports({"TransactionSearchResults77.csv": ledger}).rows("actuals", POSTED) == [
        "2; 2026-03-02; 6410 Technology:Hosting; 500.00; Hostwell Inc",
        "2; 2026-03-17; 6410 Technology:Hosting; -50.00; Hostwell Inc",
        "3; 2026-03-16; 6520 Events; 1080.00; Messe GmbH",
        "3; 2026-03-31; 6010 Salaries; 99.00; ",
        "Unassigned; 2026-03-31; 7100 Bank Charges; 12.00; ",
    ]


def test_a_ledger_in_sections_and_a_budget_for_each_department(firm):
    def section(name, *lines):
        return [
            [name],
            ["Opening Balance", *[None] * 4, 0, 0, 40],
            *lines,
            [f"Total {name}", *[None] * 4, "=SUM(F1:F2)", "=SUM(G1:G2)"],
            [],
        ]

    def line(day, contact, debit, credit, team):
        return [date(2026, 4, day), "Payable Invoice", contact, "For April", "R1", debit, credit, 0, team]

    head = [
        "Date",
        "Source",
        "Contact",
        "Description",
        "Reference",
        "Debit (USD)",
        "Credit (USD)",
        "Running Balance",
        "Squad",
    ]
    ledger = [
        ["Account Transactions"],
        ["Orchard Ltd"],
        ["For the period 1 April 2026 to 30 April 2026"],
        [],
        head,
    ]
    ledger += section(
        "Advertising", line(3, "Total Media", 120, 0, "Sales"), line(9, "Total Media", 0, 20, "Sales")
    )
    ledger += section("Business Bank Account", line(3, "Total Media", 0, 100, None))
    ledger += section("Consulting", line(5, "Client", 0, 900, "Platform"))
    ledger += section("Light, Power, Heating", line(6, "Grid Co", 35.5, 0, "Platform"))

    def budget(team, ads):
        return [
            [f"Budget: {team}"],
            ["Account", "Apr-26", "May-26", "Total"],
            ["Income"],
            ["Consulting (200)", 900, 900, 1800],
            ["Total Income", 900, 900, 1800],
            ["Less Operating Expenses"],
            ["Advertising (400)", ads, ads, 2 * ads],
            ["Entertainment (420)"],
            ["Light, Power, Heating (445)", 40, None, 40],
            ["Total Operating Expenses", ads + 40, ads, 2 * ads + 40],
            ["Net Profit", 860 - ads, 900 - ads, 1760 - 2 * ads],
        ]

    budgets = workbook(Overall=budget("Overall", 7), One=budget("Sales", 100), Two=budget("Platform", 5))
    firm.imports({"Orchard_-_Account_Transactions.xlsx": workbook(ledger), "Budget.xlsx": budgets})
    assert firm.rows("actuals", POSTED) == [
        "2; 2026-04-06; 445 Light, Power, Heating; 35.50; Grid Co",
        "3; 2026-04-03; 400 Advertising; 120.00; Total Media",
        "3; 2026-04-09; 400 Advertising; -20.00; Total Media",
    ]
    assert firm.rows("budgets", "project period category amount") == [
        "2; 2026-04; 400 Advertising; 5.00",
        "2; 2026-04; 445 Light, Power, Heating; 40.00",
        "2; 2026-05; 400 Advertising; 5.00",
        "3; 2026-04; 400 Advertising; 100.00",
        "3; 2026-04; 445 Light, Power, Heating; 40.00",
        "3; 2026-05; 400 Advertising; 100.00",
    ]


def test_one_file_of_reports_and_their_expenses(firm):
    expenses = """
        Report ID,Report Name,Report Status,Submitter Email,Submitted To,Submitted Date,Reimbursed Date,Timestamp,Merchant,Amount,Category,Tag,Description,Reimbursable,Original Currency,Original Amount,Receipt
        R00a,Berlin,Reimbursed,ravi@example.com,kate@example.com,2026-03-20,2026-03-27,2026-03-14 00:00:00,Hotel Anker,216.00,Lodging,Platform,2 nights,yes,EUR,200.00,https://example.com/r/1
        R00a,Berlin,Reimbursed,ravi@example.com,kate@example.com,2026-03-20,2026-03-27,2026-03-13 00:00:00,Skyway,640.00,Airfare,Platform,,no,USD,640.00,https://example.com/r/2
        R00a,Berlin,Reimbursed,ravi@example.com,kate@example.com,2026-03-20,2026-03-27,2026-03-15 00:00:00,Taxi,30.00,Ground,Platform,,yes,USD,30.00,
        R00b,Lunch,Processing,gone@example.com,kate@example.com,2026-04-02,,2026-04-01 00:00:00,Deli,18.25,Meals,Sales,,yes,USD,18.25,
        R00c,Draft,Open,ravi@example.com,,,,2026-04-03 00:00:00,Deli,9.00,Meals,Sales,,yes,USD,9.00,
        """
    firm.imports({"Bulk_Export_id_DEFAULT_CSV.csv": expenses})
    assert firm.rows("claims", "id employee submitted amount status approver paid description") == [
        "R00a; 12; 2026-03-20; 246.00; Reimbursed; ; 2026-03-27; Berlin",
        "R00b; gone@example.com; 2026-04-02; 18.25; Processing; 11; None; Lunch",
    ]
    assert firm.rows("expenses", "id amount currency merchant project paid_with receipt")[:3] == [
        "R00a-1; 216.00; USD; Hotel Anker; 2; personal; True",
        "R00a-2; 640.00; USD; Skyway; 2; card; True",
        "R00a-3; 30.00; USD; Taxi; 2; personal; False",
    ]


def test_a_card_statement_with_charges_below_zero_and_no_ids(firm):
    statement = """
        Transaction Date,Post Date,Card Member,Merchant,Category,Type,Amount
        04/13/2026,04/14/2026,RAVI MENON,Deli,Meals,Sale,-9.00
        04/13/2026,04/14/2026,RAVI MENON,Deli,Meals,Sale,-9.00
        04/15/2026,04/16/2026,KATHERINE OSEI,Skyway,Travel,Sale,-300.00
        04/16/2026,04/17/2026,KATHERINE OSEI,Skyway,Travel,Sale,-20.00
        04/17/2026,04/18/2026,KATHERINE OSEI,Skyway,Travel,Sale,-21.00
        04/20/2026,04/20/2026,KATHERINE OSEI,Skyway,Travel,Return,20.00
        04/28/2026,04/28/2026,KATHERINE OSEI,Thank you,,Payment,339.00
        """
    assert firm.imports({"activity.csv": statement}).rows("expenses", "employee amount paid_with") == [
        *("11; -20.00; card", "11; 20.00; card", "11; 21.00; card", "11; 300.00; card"),
        *("12; 9.00; card", "12; 9.00; card"),
    ]


def test_bills_with_a_row_for_each_line(firm):
    bills = """
        ContactName,EmailAddress,POAddressLine1,InvoiceNumber,Reference,InvoiceDate,DueDate,PlannedDate,Total,TaxTotal,InvoiceAmountPaid,InvoiceAmountDue,Description,Quantity,UnitAmount,LineAmount,AccountCode,TrackingName1,TrackingOption1,Currency,Type,Status
        Grid Co,,1 Way,G-1,,14/04/2026,14/05/2026,,120.0000,20.0000,0.0000,120.0000,Power,1.0000,60.0000,60.0000,445,Team,Platform,USD,Bill,Awaiting Payment
        Grid Co,,1 Way,G-1,,14/04/2026,14/05/2026,,120.0000,20.0000,0.0000,120.0000,Gas,1.0000,40.0000,40.0000,445,Team,Platform,USD,Bill,Awaiting Payment
        Grid Co,,1 Way,G-1,,20/04/2026,20/05/2026,,120.0000,20.0000,0.0000,120.0000,Power,1.0000,100.0000,100.0000,445,Team,Platform,USD,Bill,Awaiting Approval
        Messe GmbH,,,M-9,,02/04/2026,02/05/2026,,1000.0000,0.0000,1000.0000,0.0000,Stand,1.0000,1000.0000,1000.0000,400,Team,Sales,EUR,Bill,Paid
        """
    assert firm.imports({"Bills_2026-May-01.csv": bills}).rows(
        "invoices", "id amount currency status date project"
    ) == [
        "G-1-2; 120.00; USD; Awaiting Approval; 2026-04-20; 2",
        "G-1; 120.00; USD; Awaiting Payment; 2026-04-14; 2",
        "M-9; 1000.00; EUR; Paid; 2026-04-02; 3",
    ]


def test_bills_in_a_foreign_currency_with_two_statuses(firm):
    bills = """
        Date,Document Number,Name,Department,Status,Approval Status,Next Approver,Due Date/Receive By,Currency,Amount (Foreign Currency),Amount,Created From
        3/16/2026,B-7,Messe GmbH,Sales,Open,Pending Approval,Katherine Osei,4/15/2026,Euro,1000.00,1080.00,Purchase Order #PO12
        3/2/2026,A-1,Hostwell Inc,Sales,Paid In Full,Approved,Katherine Osei,4/1/2026,US Dollar,500.00,500.00,
        """
    assert firm.imports({"results.csv": bills}).rows(
        "invoices", "id amount currency status approver purchase_order"
    ) == [
        "A-1; 500.00; USD; Paid In Full; ; ",
        "B-7; 1000.00; EUR; Pending Approval; 11; PO12",
    ]


def test_a_desktop_report_whose_sections_step_across_columns(firm):
    def line(amount):
        return ["", "", "", "", "Bill", "04/14/2026", "7", "Acme", "Sales", amount]

    def total(depth, name, amount):
        return [*[""] * depth, name, *[""] * (8 - depth), amount]

    rows = [["", "", "", "", "Type", "Date", "Num", "Name", "Class", "Amount"], ["Ordinary Income/Expense"]]
    rows += [
        ["", "Income"],
        ["", "", "Workshops"],
        line(900),
        total(2, "Total Workshops", 900),
        total(1, "Total Income", 900),
    ]
    rows += [["", "Expense"], ["", "", "Travel"], ["", "", "", "Rail"], line(30), total(3, "Total Rail", 30)]
    rows += [
        line(5),
        total(2, "Total Travel", 35),
        total(1, "Total Expense", 35),
        total(0, "Net Ordinary Income", 865),
    ]
    assert firm.imports({"P&L Detail.ods": ods(rows)}).rows("actuals", "category amount") == [
        "Travel:Rail; 30.00",
        "Travel; 5.00",
    ]


@pytest.mark.parametrize(
    ("budget", "periods"),
    [
        (
            "FY27 budget ($K)\nDepartment,Account,Jul,Aug,Q1\nSales,Rent,1.5,2,3.5",
            ["2026-07; 1500.00", "2026-08; 2000.00"],
        ),
        (
            "Plan 2026/27\nDepartment,Account,Q1,Q2,FY\nSales,Rent,15,20,35",
            ["2027-Q1; 15.00", "2027-Q2; 20.00"],
        ),
        (
            "Year,Department,Account,Period 1,Period 7\nFY 2027,Sales,Rent,15,20",
            ["2026-07; 15.00", "2027-01; 20.00"],
        ),
        (
            "Cost Center,GL Account,Period,Budget\nSales,Rent,Jul 2026,15\nSales,Rent,Jul 2026,5",
            ["2026-07; 20.00"],
        ),
        ("Budget FY2027\nDepartment,Category,Annual Budget\nSales,Rent,15", ["FY2027; 15.00"]),
        (
            ",,Jul 2026,,Aug 2026,\nTeam,Account,Budget,Actual,Budget,Actual\nSales,Rent,15,9,20,8",
            ["2026-07; 15.00", "2026-08; 20.00"],
        ),
    ],
)
def test_budgets_by_any_period(firm, budget, periods):
    firm.has({"company.yaml": "country: US\nfiscal_year_starts: 7"})
    assert firm.imports({"b.csv": budget}).rows("budgets", "period amount") == periods


def test_a_chart_of_accounts_says_what_is_spend(firm):
    chart = (
        "*Code,*Name,*Type,*Tax Code\n10,Gigs,Revenue,None\n20,Strings,Overhead,None\n30,Van,Fixed Asset,None"
    )
    ledger = "Date,Account Code,Account,Department,Amount\n" + "".join(
        f"2026-04-01,{account},Sales,5\n" for account in ("10,Gigs", "20,Strings", "30,Van")
    )
    assert firm.imports({"ChartOfAccounts.csv": chart, "gl.csv": ledger}).rows("actuals", "category") == [
        "20 Strings"
    ]


def test_an_account_may_be_called_like_a_class_and_a_split_account_is_not_it(firm):
    ledger = """
        ,Transaction date,Num,Class full name,Item split account,Amount
        General Expenses
        ,04/14/2026,SUM-4412,Sales,Checking,5
        Total for General Expenses,,,,,5
        Other Revenue
        ,04/15/2026,2,Sales,Checking,70
        """
    assert firm.imports({"gl.csv": ledger}).rows("actuals", "id category") == ["SUM-4412; General Expenses"]


def test_a_column_of_groups_and_one_of_projects_under_the_department(firm):
    ledger = "Date,Category,Account,Department,Project,Amount\n"
    ledger += "2026-04-01,Travel,Rail,Engineering,Platform,5\n2026-04-02,Travel,Hotels,Engineering,,7"
    assert firm.imports({"gl.csv": ledger}).rows("actuals", "project category") == [
        "1; Travel:Hotels",
        "2; Travel:Rail",
    ]


def test_the_companys_own_categories_give_the_spelling(firm):
    firm.has({"categories.csv": "category,parent\nRail,Travel"})
    firm.imports({"gl.csv": "Date,Account,Department,Amount\n2026-04-01,6110 Rail,Sales,5"})
    assert firm.company.accounts.under("Travel") == {"Rail"}


def test_a_row_for_each_role_adds_to_the_list_of_departments(office):
    roles = "Cost Center,Role,Worker\nSales,Cost Center Manager,Sam Ito\nSales,Financial Analyst,Katherine Osei\nSales,Cost Center Manager,Ravi Menon"
    office.imports(
        {
            "r.csv": ROSTER,
            "Role Assignments.csv": roles,
            "Cost Centers.csv": "Code,Name,Parent\nC1,Field,\nC2,Sales,Field",
        }
    )
    assert office.rows("projects", "id parent manager accountant viewers") == [
        "C1; ; ; ; ",
        "C2; C1; 14; 11; 12",
    ]


def test_another_systems_id_does_not_outweigh_a_name(firm):
    claims = (
        "Report ID,Employee ID,Employee,Submit Date,Status,Report Total\nR1,11,Ravi Menon,2026-04-02,Paid,5"
    )
    assert firm.imports({"reports.csv": claims}).rows("claims", "employee") == ["12"]


@pytest.mark.parametrize(
    ("approval", "payment", "state"),
    [
        ("Approved", "Unpaid", "approved"),
        ("Approving", "Unpaid", "waiting"),
        ("Denied", "Unpaid", "rejected"),
        ("Approved", "Paid", "paid"),
        ("Completed", "", "approved"),
        ("Parked", "Unpaid", None),
    ],
)
def test_one_status_from_two(firm, approval, payment, state):
    bills = f"Invoice No.,Vendor Name,Due Date,Invoice Amount,Approval Status,Payment Status\n7,Acme,2026-05-01,5,{approval},{payment}"
    [status] = firm.imports({"b.csv": bills}).rows("invoices", "status")
    assert firm.company.state_of(status) == state


def sided(header, debit, credit):
    lines = f"2026-03-14,Travel,Sales,100.00,{debit}\n2026-03-15,Travel,Sales,40.00,{credit}\n"
    return {"gl.csv": f"Date,Account,Department,Amount,{header}\n{lines}"}


@pytest.mark.parametrize("column", [("Flag", "D", "C"), ("Debit/Credit ind.", "S", "H")])
def test_a_column_of_sides_is_read_under_any_header(firm, column):
    assert firm.imports(sided(*column)).rows("actuals", "amount") == ["-40.00", "100.00"]


def test_a_side_that_is_neither_is_refused(firm):
    assert firm.refuses(sided("Dr/Cr", "40", "50")) == [(2, "not_choice"), (3, "not_choice")]


def test_leavers_are_known_under_any_header(office):
    roster = """
        Employee ID,Name,Work Email,Standing,Remote
        1,Ana Reyes,ana@example.com,Active,No
        2,Bo Lind,bo@example.com,Resigned,Yes
        """
    assert office.imports({"staff.csv": roster}).rows("people", "id active") == ["1; True", "2; False"]


def test_a_declined_card_charge_is_no_expense(firm):
    charges = """
        Transaction Date,Amount,Merchant Name,Cardholder,Category,State
        2026-03-14,20.00,Cab Co,Ravi Menon,Taxi,CLEARED
        2026-03-15,500.00,Gadgets,Ravi Menon,Equipment,DECLINED
        """
    assert firm.imports({"card.csv": charges}).rows("expenses", "amount") == ["20.00"]


def test_an_opening_balance_is_no_part_of_an_accounts_name(firm):
    ledger = """
        Date,Memo,Department,Debit,Credit
        6100 - Travel (Balance Forward As of 03/01/2026),,,,
        03/14/2026,Hotel,Sales,100.00,
        """
    assert firm.imports({"gl.csv": ledger}).rows("actuals", "category") == ["6100 Travel"]


def test_a_ledger_that_lacks_its_amounts_does_not_replace_the_departments(firm):
    ledger = "Voucher,Posting Date,GL Account,Cost Center,Memo\nV1,2026-03-14,Travel,Sales,Hotel"
    assert firm.refuses({"ledger.csv": ledger}) == [(1, "lacks")]


def test_a_ledger_may_have_only_amounts_in_local_currency(firm):
    ledger = "Posting Date,G/L Account,Cost Center,Amount in local currency\n2026-03-14,Travel,Sales,12.50"
    assert firm.imports({"items.csv": ledger}).rows("actuals", "amount") == ["12.50"]


@pytest.mark.parametrize(("where", "currency", "country"), [("Norway", "NOK", "NO"), ("Norway", "USD", "")])
def test_a_first_profile_has_the_country(office, where, currency, country):
    (office.folder / "company.yaml").unlink()
    files = {
        "staff.csv": f"Employee ID,Name,Work Email,Country\n1,Ana Reyes,ana@example.com,{where}",
        "gl.csv": f"Date,Account,Department,Amount,Currency\n2026-03-14,Travel,Sales,12.50,{currency}",
    }
    assert office.imports(files).company.profile.country == country


def test_a_card_charge_that_is_later_put_on_a_claim_counts_once(firm):
    statement = """
        Transaction Date,Card Member,Merchant,Amount
        04/13/2026,Ravi Menon,CORNER DELI 0042,9.00
        04/13/2026,Ravi Menon,CORNER DELI 0042,9.00
        04/15/2026,Ravi Menon,SKYWAY AIR,300.00
        04/16/2026,Ravi Menon,CITY CABS,20.00
        """
    lines = """
        Report ID,Employee,Transaction Date,Merchant,Expense Type,Payment Type,Amount
        R1,Ravi Menon,04/13/2026,Corner Deli,Meals,Company Card,9.00
        R1,Ravi Menon,04/15/2026,Harbor Inn,Lodging,Company Card,300.00
        R1,Ravi Menon,04/16/2026,City Cabs,Taxi,Cash,20.00
        """
    firm.imports({"card activity.csv": statement}).imports({"entries.csv": lines}, table="expenses")
    assert firm.rows("expenses", "claim amount") == [
        *("; 20.00", "; 300.00", "; 9.00"),
        *("R1; 20.00", "R1; 300.00", "R1; 9.00"),
    ]
