"""The registry and its gate, calculators and scoped queries."""
