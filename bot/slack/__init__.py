"""The Slack door: `intake` stores what arrives, `door` answers it, `sender` delivers the outbox."""
