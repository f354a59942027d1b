"""A second look at the log, which reads nothing else and shares no code with the calculators."""
