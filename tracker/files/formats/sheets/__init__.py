"""Reads score sheets (CSV, pasted cells and workbooks) in the layouts that people keep them in.

Start reading at `tabs`, which calls these steps in order:

1. `grid`, `workbooks` and `chat` give text cells, and `preparing` marks what is known.
2. `pivot` and `tables` find the tables, and `roles` gives each column a role.
3. `labels`, `rounds` and `player_rows` collect the rounds, and `values` reads their cells.
4. `rules` picks the game, and `splitting` cuts the rounds into matches.
5. `checks` asks, `matches` builds the documents, and `accounting` lists what was left.

What is not sure is asked, with `Reading.ask`. What is not used is told.
"""
