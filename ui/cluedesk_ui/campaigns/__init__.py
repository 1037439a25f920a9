"""Beginning and continuing campaigns."""
