"""The solver at work for the site: its tasks, its worker processes, hints and reviews.

Workers import `tasks` and `workers`, so those two and this file know nothing of Django.
"""
