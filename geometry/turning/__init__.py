"""Sweeps of shapes that turn. Sines and cosines cannot be exact, so this works in doubles.

Points are complex numbers here, since turning one by θ is then a multiplication by e^(iθ).
"""
