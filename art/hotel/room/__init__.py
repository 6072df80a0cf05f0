"""The room and what is in it. Each piece is built facing -y, and placed by its caller."""
