"""The sepaxis application. Internal: its modules may change in any release."""
