"""One small ledger, as LibreOffice 7.4 saves it in the two older formats."""

from pathlib import Path
from zipfile import ZipFile

import pytest

from core.errors import Problems
from core.tabular import open_sheets
from core.workbook_xml import Shown


@pytest.mark.parametrize("name", ["formats.ods", "formats.xls"])
def test_merged_cells_currencies_and_scales_are_seen_in_any_workbook(name):
    [sheet] = open_sheets(Path(__file__).with_name(name), formats=True)
    assert [
        (number, cells[1], cells[3], getattr(cells[3], "shown", None)) for number, cells in sheet.rows()
    ] == [
        (2, "Department", "Amount", None),
        (3, "Shop", "100.5", None),
        (4, "Shop", "20", Shown("€")),
        (5, "Shop", "20", Shown("GBP")),
        (6, "Yard", "7000", Shown(shortened=True)),
        (7, "Yard", "8", Shown("万元")),
        (8, "Yard", "9", Shown("$")),
        (9, "Yard", "10", None),
    ]


def test_an_ods_file_with_an_empty_part_is_called_damaged(tmp_path):
    with (
        ZipFile(Path(__file__).with_name("formats.ods")) as whole,
        ZipFile(tmp_path / "a.ods", "w") as broken,
    ):
        for name in whole.namelist():
            broken.writestr(name, b"" if name == "styles.xml" else whole.read(name))
    with pytest.raises(Problems, match="damaged"):
        open_sheets(tmp_path / "a.ods")
