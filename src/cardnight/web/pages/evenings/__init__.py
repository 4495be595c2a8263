"""A card night's pages."""
