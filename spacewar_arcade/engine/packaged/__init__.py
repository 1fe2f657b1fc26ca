"""Games from installed packages: what their authors write, and how the engine runs it."""
