"""Plain data: cards, board geometry, events, state and decisions."""
