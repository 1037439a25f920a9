"""Every stored game, and the player's statistics."""
