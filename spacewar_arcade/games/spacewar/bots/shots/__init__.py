"""The shots and other actions that a ship could take, and what each would do."""
