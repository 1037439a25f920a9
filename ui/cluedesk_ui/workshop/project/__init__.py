"""A scenario's folder while it is edited."""
