"""A module for each command, with a `click` command of the same name.

Each imports its work when it runs, so that `--help` is quick.
"""
