"""Reads word lists: plain text, spreadsheets and KHangMan files."""

FOLDER = "assets/wordlists"
