"""What spans all the games for the people at one computer. None of it needs a window."""
