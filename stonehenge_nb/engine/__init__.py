"""What every game is made of: states, moves, rules, matches and saved games."""
