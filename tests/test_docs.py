"""The manual keeps up with the code."""

import pkgutil
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from bot.cli.main import askfin
from core.settings import Section

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)


def test_the_architecture_page_shows_todays_graph_and_tools():
    # In a process of its own, so that no tool declared by a test is listed.
    check = "from scripts.describe import PAGE, described; page = PAGE.read_text('utf-8'); exit(described(page) != page)"
    assert subprocess.run([sys.executable, "-c", check], cwd=ROOT).returncode == 0, (
        "Run: python scripts/describe.py"
    )


def test_every_command_is_mentioned():
    assert [name for name in askfin.list_commands(None) if f"askfin {name}" not in MANUAL] == []


def test_every_setting_is_mentioned():
    for package in ("bot", "llm", "kb", "tools", "scheduler", "audit", "admin", "core"):
        for module in pkgutil.walk_packages([str(ROOT / package)], f"{package}."):
            if "(Section)" in Path(module.module_finder.find_spec(module.name).origin).read_text("utf-8"):
                import_module(module.name)
    names = {
        str(field.validation_alias or section.model_config["env_prefix"] + name).upper()
        for section in Section.__subclasses__()
        for name, field in section.model_fields.items()
    }
    assert len(names) > 20
    assert sorted(name for name in names if name not in MANUAL) == []


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.+)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", page.read_text("utf-8"))
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)", prose):
        file = page.parent / target if target else page
        assert file.exists() and (not anchor or anchor in anchors_of(file)), f"{target}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"(docs/{page.name})" not in readme] == []


def test_nothing_says_to_install_askfin_by_name():
    """It is not on PyPI, so that name could be a stranger's package."""
    messages = "".join(path.read_text("utf-8") for path in (ROOT / "core" / "catalogues").glob("*.yaml"))
    assert re.findall(r"""(?:install|add) +['"]?askfin\b.*""", MANUAL + messages) == []
