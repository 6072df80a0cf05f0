"""The quay, where the steamer ties up in the morning."""
