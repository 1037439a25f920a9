"""Finds what is wrong with a scenario as it is typed. No Qt, so that it can run on a worker."""
