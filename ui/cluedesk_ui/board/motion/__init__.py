"""How each event is played on the board."""
