"""The fifth floor's corridor and landing."""
