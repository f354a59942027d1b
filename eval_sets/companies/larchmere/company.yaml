name: Larchmere Health Software Inc.
country: CA
timezone: America/Toronto
currency: CAD
language: en
contact: L2
fiscal_year_starts: 10
