"""The keys that steer the runner, and the dialog that changes them."""
