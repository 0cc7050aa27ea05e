"""The sections of a report: a module for each study, with that study's name.

Each has `section(shown: Shown) -> Section`, and may have `OPTIONS`, which the report gives to the
study, and `WHEN_EMPTY`, the sentence for a study with no rows. A study with no module here
is shown as a plain table.
"""
