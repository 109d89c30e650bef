"""The pictures in link previews."""
