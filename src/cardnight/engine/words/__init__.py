"""Sentences, which stay templates until they reach one reader."""
