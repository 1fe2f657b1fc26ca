"""The screens of practice and of a class."""
