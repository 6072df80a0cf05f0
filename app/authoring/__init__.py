"""The author's commands: make a world from photos, and check it."""
