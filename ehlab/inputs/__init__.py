"""From what a user has (files, folders, compilation databases, pasted text) to modules."""
