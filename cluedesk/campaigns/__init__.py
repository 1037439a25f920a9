"""Series of cases with standings and a story, and the review of a finished game."""
