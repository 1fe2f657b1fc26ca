"""The Mods screen: the list of all content, the details of one file, and making new content."""
