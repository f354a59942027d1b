"""A company with its own chart of accounts, for questions in people's words. Today is 10 November 2026."""

from random import Random

ACCOUNTS = {
    "7100 Staff Costs - Wages": [""],
    "7110 Staff Costs - Pensions": [""],
    "7200 Travel - Accommodation": ["Harbourview Inn"],
    "7210 Travel - Air Fares": ["Skylark Airways"],
    "7300 Raw Materials": ["Thornbury Maltings Ltd", "International Hops Co."],
    "7400 Legal & Professional": ["Pike and Weir LLP"],
    "7500 Motor Fuel": ["Roadstar"],
    "7600 Advertising": ["Bluebell Media"],
    "7700 差旅费-住宿费": ["南京梧叶酒店有限公司"],
}


def _ledger():
    random, lines = Random(7), ["id,project,date,category,amount,vendor,memo"]
    for month in [f"{year}-{month:02}" for year in (2025, 2026) for month in range(1, 13)][:23]:
        for project in ("BH", "TR", "SK"):
            for account, vendors in ACCOUNTS.items():
                memo = "Cider festival" if account.endswith("Advertising") and random.random() < 0.5 else ""
                amount = f"{random.randint(100, 4000)}.{random.randint(10, 99)}"
                lines.append(
                    f"J{len(lines)},{project},{month}-05,{account},{amount},{random.choice(vendors)},{memo}"
                )
    return "\n".join(lines)


BREWERY = {
    "company.yaml": "country: GB\nlanguage: en\nroles: {group_finance: cfo, payables: clerk}",
    "people.csv": """
        id,name,email
        cfo,Cora Finch,cfo@example.com
        clerk,Clem Ash,clerk@example.com
        head,Hugo Brandt,head@example.com
        ann,Anneke Visser,ann@example.com
    """,
    "projects.csv": """
        id,name,aliases,manager
        BH,Eastfield Brewhouse,酿造车间,head
        TR,Canal Taproom,,head
        SK,Skunkworks Distillery,,
    """,
    "budgets.csv": "project,period,category,amount\n"
    + "".join(
        f"{project},2026-Q{quarter},{account},6000\n"
        for project in ("BH", "TR", "SK")
        for quarter in (1, 2, 3, 4)
        for account in ACCOUNTS
    ),
    "actuals.csv": _ledger(),
    "claims.csv": """
        id,employee,submitted,amount,status,project,description,approver,note
        EX-1001,ann,2026-10-01,120,Submitted,BH,Hop harvest visit,head,
        EX-1002,ann,2026-11-06,80,Submitted,TR,Cellar course,head,
        EX-1003,ann,2026-10-12,45,Returned,TR,Wellington boots,,No receipt.
        EX-1004,head,2026-09-12,300,Paid,BH,Trade fair,,
    """,
    "expenses.csv": """
        id,employee,date,amount,merchant,category,claim,paid_with,receipt
        CC50011,ann,2026-10-03,61,Roadstar,Fuel,,card,no
        CC50012,ann,2026-09-28,120,Harbourview Inn,Hotel,EX-1001,personal,yes
        CC50013,head,2026-10-09,240,Skylark Airways,Airfare,,card,yes
    """,
    "invoices.csv": """
        id,vendor,amount,status,project,date,due,purchase_order
        TM-2201,Thornbury Maltings Ltd,5200,Approved,BH,2026-09-20,2026-10-20,PO-7001
        TM-2202,Thornbury Maltings Ltd,5200,Approved,BH,2026-09-22,2026-11-22,
        BM-3301,Bluebell Media,900,Paid,TR,2026-08-01,2026-09-01,
    """,
}
