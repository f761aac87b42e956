"""Email: addresses, reminders and sign-in links."""
