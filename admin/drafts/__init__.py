"""Changing policies and tables with no shell: upload, check, approve, publish, roll back."""
