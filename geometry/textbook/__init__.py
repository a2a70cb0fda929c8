"""The algorithms in their plainest form, one to a file. Start with `segments.py` and `sat.py`.

This code is written to be read: it uses ordinary floats, and has no tuning. The app shows it beside
its step-throughs, and lets people copy it. The verdicts come from `geometry.queries`, which is
exact, and the tests hold the two equal.
"""
