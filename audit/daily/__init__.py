"""The daily audit of the log. It reads nothing else, and shares no code with the calculators."""
