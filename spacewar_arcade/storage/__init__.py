"""The user's folders and the files kept in them."""
