"""The commands that need no server: `play`, `solve` and `assist`.

They import the solver only when run, so that no other command waits for NumPy to load.
"""
