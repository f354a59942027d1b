"""The Slack channel: `intake` stores what arrives, `handler` answers it, `sender` delivers the outbox."""
