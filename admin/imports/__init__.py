"""`askfin import`: from the files that other systems export to tables of the company folder."""
