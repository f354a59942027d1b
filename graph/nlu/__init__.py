"""From a message to typed mentions and an intent, with no language model."""
