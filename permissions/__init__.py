"""The principal, row scopes, field masks and personal-data masking."""
