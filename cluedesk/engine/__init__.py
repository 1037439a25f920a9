"""The turn loop, the built-in actions, and what each seat may see."""
