"""What every game shares. Internal: import its public names from `monopol_rules`."""
