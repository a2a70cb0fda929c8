"""What makes the queries exact and quick: predicates, integer arithmetic and fast paths."""
