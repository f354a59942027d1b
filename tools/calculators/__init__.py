"""The calculators: each works a figure out in `Decimal`, and cites the rows that it used."""
