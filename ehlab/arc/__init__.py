"""The Objective-C ARC optimizer."""
