"""Asking for access: a request goes to someone who holds the scope, who may grant it for some days."""
