"""`mastermind solve --program`: playing an outside program, and reporting how it did."""
