"""Scenario loading, the Lua sandbox and the Lua API."""
