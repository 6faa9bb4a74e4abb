"""Simulated matches, for trying the site out and for measuring it. Nobody in them is real."""
