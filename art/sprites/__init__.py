"""Draws every picture in app/static/sprites. Run it as `python -m art.sprites`."""
