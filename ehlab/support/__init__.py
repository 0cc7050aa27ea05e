"""Plumbing that every layer shares: errors, files, frames, wording and progress."""
