import re
import tomllib
from pathlib import Path

import bot.serve  # noqa: F401  (which brings in every section of settings)
from core.settings import Section

ROOT = Path(__file__).parents[2]


def test_every_setting_is_on_some_page():
    pages = " ".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    settings = {f"ASKFIN_{name.upper()}" for each in Section.__subclasses__() for name in each.model_fields}
    assert settings - set(re.findall(r"ASKFIN_[A-Z_]+", pages)) == set()


def test_the_image_is_given_every_package_of_the_wheel():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    assert {f"!{name}" for name in packages} <= set((ROOT / ".dockerignore").read_text("utf-8").splitlines())
