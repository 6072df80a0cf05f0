"""How an export grows, and how soon it shows its first picture."""
