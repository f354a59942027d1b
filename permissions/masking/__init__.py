"""Personal data becomes placeholders before any text goes to a model. Only `masker` imports Presidio."""
