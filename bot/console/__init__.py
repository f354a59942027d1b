"""The web console: pages rendered on the server, with no script and no outside asset."""
