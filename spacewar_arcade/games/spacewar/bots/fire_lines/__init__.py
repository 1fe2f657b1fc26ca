"""Where shots go among ships whose orders are known: theirs, and a captain's own."""
