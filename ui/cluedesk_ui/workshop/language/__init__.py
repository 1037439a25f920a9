"""What the Workshop understands of Lua and of the API. No Qt."""
