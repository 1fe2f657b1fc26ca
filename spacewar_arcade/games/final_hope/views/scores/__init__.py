"""The screens and widgets that show scores, medals and top tens."""
