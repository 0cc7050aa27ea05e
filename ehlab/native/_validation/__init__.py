"""Compare two modules by running both on the same inputs, with each call throwing in turn."""
