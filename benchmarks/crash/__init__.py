"""Questions, reminders and approvals, while replicas are killed, PostgreSQL crashes and Slack fails.

python -m benchmarks.crash

It starts a PostgreSQL of its own, and exits with 1 if anything was lost or done twice.
"""
