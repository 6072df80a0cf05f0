"""The visual editor, `room587 edit`. The world file is its only store."""
