"""Measurements of the room, and of making and checking worlds."""
