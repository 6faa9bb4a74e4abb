"""The form for a round: who is at the table, a line for each, and the scores before saving."""
