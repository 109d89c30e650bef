"""Results to paste into a chat, and the previews of links."""
