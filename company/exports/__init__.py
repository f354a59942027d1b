"""Reports as accounting, expense and personnel systems export them, read as the company's tables."""
