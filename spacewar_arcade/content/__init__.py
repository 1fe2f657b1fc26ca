"""Finding, reading and checking data files."""
