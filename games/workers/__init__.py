"""The solver's worker processes, and the tasks that they run.

Workers import `pools` and `tasks`, so those two modules and this one must not import Django.
"""
