"""What is due and when: reminders, escalations, timers and retention."""
