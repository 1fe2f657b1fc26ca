"""What this game adds to the engine's optional parts."""
