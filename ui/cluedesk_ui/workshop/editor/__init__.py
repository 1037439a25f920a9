"""The Lua editor. It knows text and the API, and nothing of files."""
