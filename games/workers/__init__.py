"""The solver's worker processes, and the tasks that they run.

Workers import `pools`, `turns` and `tasks`, so those modules and this one must not import Django.
"""
