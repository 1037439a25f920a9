"""Many games between AI detectives, and how they went."""
