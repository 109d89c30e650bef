"""What a shared result and a link's preview say. They use keys and counts, never a code."""
