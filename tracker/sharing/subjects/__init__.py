"""What each kind of thing shows when it is shared."""
