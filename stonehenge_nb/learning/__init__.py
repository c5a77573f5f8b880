"""What any game's walkthrough, examples, puzzles and coach are made of."""
