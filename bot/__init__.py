"""The channels: each finds out who is asking, calls the assistant and renders its answer."""
