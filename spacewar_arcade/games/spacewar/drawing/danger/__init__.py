"""The marks that answer “where will I be hurt, and where am I safe?”."""
