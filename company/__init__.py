"""The company's tables: their schema, reading and checking."""
