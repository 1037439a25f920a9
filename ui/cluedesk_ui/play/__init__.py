"""The screen on which a game is played, and the thread that runs its engine."""
