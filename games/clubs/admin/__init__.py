"""Staff's pages about clubs."""
