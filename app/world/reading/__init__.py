"""How a world file is read: its declared keys, and what is built from them."""
