"""Reading a receipt's rows of text, and what its sender says of it. Loaded with the first file."""
