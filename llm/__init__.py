"""The only gateway to an outside model."""
