"""Meldbook's own CSV and xlsx export, which has a row for each player and round.

In Excel, people's text stays text and negative scores stay numbers. The export reads back with its hands and rules,
also after someone has sorted or corrected it.
"""
