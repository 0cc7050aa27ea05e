"""What every answer has in common: its findings, its notes and its views."""
