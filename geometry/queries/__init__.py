"""The exact answers: collisions, distances, shared regions, sweeps and pairs among many."""
