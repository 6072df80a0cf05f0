"""The roof and its lamp."""
