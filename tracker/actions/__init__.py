"""Writes: plain functions, one transaction each. Nothing else writes."""
