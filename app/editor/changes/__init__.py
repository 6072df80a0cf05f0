"""Everything that an author can do to a world, as functions that change a Document."""
