"""Settings, storage, money, messages and the local encoders."""
