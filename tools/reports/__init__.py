"""Regulatory reports: governed metrics, cross-checks, lineage and sign-off."""
