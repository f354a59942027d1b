"""Questions of the books: one typed query, compiled to scoped SQL."""
