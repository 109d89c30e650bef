"""A stored review as people read it: rounded figures, sentences and a chart."""
