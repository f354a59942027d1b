"""How well the documents serve the questions that people ask."""
