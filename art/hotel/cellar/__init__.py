"""The boiler room."""
