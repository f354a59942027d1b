"""A question of the books: spending, budgets, claims, expenses and invoices."""
