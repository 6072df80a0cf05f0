"""What a player can carry."""
