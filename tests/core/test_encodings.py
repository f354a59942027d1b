import pytest

from core.tabular import read_grids

LEDGER = "".join(f"{number},2026-01-01,Travel,{number}.00,Acme Ltd\n" for number in range(200))


@pytest.mark.parametrize("before", ["", LEDGER], ids=["alone", "in a ledger"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "gbk") for name in ("王堃", "张伟", "A级", "Acme公司", "男")),
        *((name, "cp1252") for name in ("Größe", "Grüße", "Müller", "INSTALAÇÃO", "£5", "5\xa0€", "päätös")),
        *((name, encoding) for name in ("张伟", "Größe") for encoding in ("utf-8", "utf-16")),
    ],
)
def test_one_name_is_enough_to_tell_the_encoding(tmp_path, before, name, encoding):
    (tmp_path / "actuals.csv").write_bytes(f"{before}1,2026-01-01,Travel,3,{name}\n".encode(encoding))
    (grid,) = read_grids(tmp_path / "actuals.csv")
    assert grid.rows[-1][1][-1] == name.replace("\xa0", " ")
