"""The keys that steer the runner."""
