"""Transformations of code that has exceptions. They run through `ehlab.run`."""
