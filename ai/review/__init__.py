"""Judging recorded matches: win chances, mistakes and what-ifs."""
