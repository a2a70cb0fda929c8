"""The question of how two shapes lie to each other, and the topics that any method shares."""
