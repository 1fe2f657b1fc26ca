"""Works out where an unseen ship may be, and where to look for it."""
