"""The user's source: its text and tokens, clang's AST of it, patches, and trial compiles."""
