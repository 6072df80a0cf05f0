"""The porter's lodge."""
