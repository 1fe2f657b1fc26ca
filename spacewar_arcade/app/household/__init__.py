"""The screens of a household: its players, their matches and record, and backups."""
