"""A ray against every shape of the scene."""
