"""Makes the pictures, sounds and word lists."""
