"""A hosted game's state, and each change to it as a pure function. No database and no clock."""
