"""How frames are written to files, and the versions that are stored with them."""
