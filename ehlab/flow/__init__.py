"""Follow exceptions through a whole program."""
