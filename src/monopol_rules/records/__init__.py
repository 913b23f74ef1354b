"""Saved games and `Match`. Internal: import its public names from `monopol_rules`."""
