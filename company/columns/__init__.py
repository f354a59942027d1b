"""The books as arrays in memory, a column each, so that adding up millions of rows takes milliseconds."""
