"""A period of the log in one signed file, which an auditor can take away and check anywhere."""
