"""The table that `scenario.lua` returns: its shape, how layers merge, and what must hold of the whole."""
