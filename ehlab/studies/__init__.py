"""The table of studies, which every front end reads."""
