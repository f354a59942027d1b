"""Companies to ask, with no reader between the test and the engine."""

from datetime import date

from admin.publish import load
from graph.markdown import as_markdown
from graph.requests.books.reply import reply
from graph.turn.verify import flaw_in
from graph.wording import Words
from permissions.principal import find_principal
from tests.support.folders import write_folder
from tools.gate import Context, run
from tools.queries.engine import query_books

TODAY = date(2026, 11, 10)
STAFF = {
    "company.yaml": "currency: USD\nfiscal_year_starts: 4\nroles: {group_finance: cfo, payables: [cfo, clerk]}",
    "people.csv": "id,name,email\n"
    + "".join(
        f"{id},{id.title()},{id}@example.com\n" for id in ("cfo", "clerk", "head", "lead", "ann", "bo")
    ),
    "projects.csv": """
        id,name,manager,parent
        D,Works,head,
        A,Roads,lead,D
        B,Parks,,D
        C,Archive,,
    """,
    "fx.csv": "date,currency,rate\n2025-01-01,EUR,1.25\n",
}
SMALL = STAFF | {
    "budgets.csv": """
        project,period,category,amount
        A,2026-10,Travel,100
        A,2026-11,Travel,100
        A,2026-12,Travel,100
        B,2027-Q3,Rent,3000
        C,FY2027,Rent,1200
    """,
    "actuals.csv": """
        id,project,date,category,amount,vendor,memo
        J1,C,2025-10-05,Rent,80,Lessor,Current lease
        J2,C,2026-04-05,Rent,100,Lessor,Rent for April
        J3,A,2026-10-05,Travel:Air,150,Skyway,Flights to the depot
        J4,A,2026-10-09,Travel:Air,150,Skyway,Flights to the depot
        J5,A,2026-11-02,Travel:Hotel,60,Inn,
        J6,B,2026-10-01,Rent,1000,Lessor,
        J7,B,2026-11-01,Rent,1000,Lessor,
    """,
    "claims.csv": """
        id,employee,submitted,amount,currency,status,project,approver,bank_account,note
        C1,ann,2026-10-01,100,,submitted,A,lead,12345678,
        C2,ann,2026-10-20,80,EUR,approved,A,,,
        C3,ann,2026-10-21,40,,rejected,A,,,No receipt.
        C4,bo,2026-10-22,5000,JPY,paid,B,,,
    """,
    "expenses.csv": """
        id,employee,date,amount,merchant,claim,paid_with,receipt,memo
        CARD4400123456789,ann,2026-05-01,30,=Cafe,,card,no,card 4111 1111 1111 1111
        X2,ann,2026-10-01,100,Inn,C1,personal,yes,
    """,
    "invoices.csv": """
        id,vendor,amount,status,project,approver,due
        I1,Skyway,300,pending,A,lead,2026-12-01
        I2,Lessor,1000,open,B,,2026-10-01
        I3,Lessor,70,void,B,,2026-10-01
    """,
}


def days(first, last):
    return {"first": first, "last": last}


class Firm:
    def __init__(self, store, root, files):
        self.store, self.company = store, load(store, write_folder(root, files), "test")

    def context(self, who, **more):
        with self.store.db.read() as connection:
            principal = find_principal(connection, self.company, f"{who}@example.com")
        return Context(
            store=self.store, company=self.company, principal=principal, today=TODAY, id="", **more
        )

    def find(self, who, **query):
        return run(self.context(who), query_books, query)

    def answer(self, who, language="en", **query):
        """It must pass the last check of a turn."""
        context = self.context(who)
        answer = reply(Words(language), run(context, query_books, query))
        assert flaw_in(answer, context, []) is None, as_markdown(answer)
        return answer
