"""Matches over a local network. Only the host runs the rules; see docs/protocol.md."""
