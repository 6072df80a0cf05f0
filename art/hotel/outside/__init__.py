"""The harbour beyond the window."""
