"""Every image that the scene wears, drawn with Pillow and NumPy."""
