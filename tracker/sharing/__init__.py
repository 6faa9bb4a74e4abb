"""What a link shows: a page, a card and a text, for the site and the API alike. `kinds` lists what can be shared."""
