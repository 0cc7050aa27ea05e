"""Facts about targets and language runtimes, each stated once."""
