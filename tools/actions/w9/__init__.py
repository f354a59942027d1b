"""Collecting a vendor's Form W-9 (Rev. March 2024)."""
