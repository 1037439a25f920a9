"""Where a scenario is written, tried and shared."""
