import pytest

from admin.publish import load

POLICY = (
    "# Expenses Policy\n\n## 3 Approval\n\nA Team Lead approves up to $2,000, and above that a Director.\n"
)
SECRET = "# Gifts Policy\n\n## 1 Approval\n\nThe Chair approves every gift.\n"


@pytest.fixture
def load_company(tmp_path):
    def load_into(store, with_secret=True):
        folder = tmp_path / f"company-{with_secret}"
        (folder / "policies").mkdir(parents=True)
        files = {
            "company.yaml": "currency: USD\nlanguage: en\n",
            "policies/expenses.md": POLICY,
            "policies/old.md": POLICY.replace("2,000", "9,000"),
            "documents.csv": "file,title,number,effective,visible_to\n"
            "policies/expenses.md,Expenses Policy,FIN-20,2020-01-01,\n"
            "policies/old.md,Expenses Policy,FIN-20,2010-01-01,\n",
            "approvals.csv": "kind,above,approver,document,clause\n"
            "expense claim,0,Team Lead,policies/expenses.md,3\n"
            "expense claim,2000,Director,policies/expenses.md,3\n"
            "expense claim,0,Team Lead,policies/old.md,3\n"
            "expense claim,9000,Director,policies/old.md,3\n",
        }
        if with_secret:
            files["policies/gifts.md"] = SECRET
            files["documents.csv"] += "policies/gifts.md,Gifts Policy,EXE-1,2020-01-01,executive\n"
            files["approvals.csv"] += "gift,0,Chair,policies/gifts.md,1\n"
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
        return load(store, folder, "operator")

    return load_into
