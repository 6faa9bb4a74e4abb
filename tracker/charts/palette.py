"""Figures carry real colours, for whoever draws them. The site's script swaps them for its theme's."""

# After Okabe and Ito, whose colours stay apart for colour-blind eyes.
PLAYERS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7b5ea7", "#8a7a1e")
INK, INK_SOFT, LINE, PAPER = "#1f2a24", "#56635b", "#ddd6c3", "#fffdf6"

THEMED = {INK: "--ink", INK_SOFT: "--ink-soft", LINE: "--line", PAPER: "--paper"} | {
    colour: f"--player-{number}" for number, colour in enumerate(PLAYERS)
}

# These lie under figures, so they stay the same in both themes. Each comes with the ink that reads on it.
DARK, LIGHT = "#14201a", "#ffffff"
GOLD = ("#e9b44c", DARK)
PLACES = (GOLD, ("#b9d6c2", DARK), ("#82b59a", DARK), ("#47806a", LIGHT), ("#37665f", LIGHT), ("#4d5866", LIGHT))
ENDINGS = (
    GOLD,
    ("#a9cdb7", DARK),
    ("#2f6f9f", LIGHT),
    ("#e3a6c6", DARK),
    ("#b04a12", LIGHT),
    ("#8fc9ee", DARK),
    ("#6b549a", LIGHT),
    ("#5f6b63", LIGHT),
)
BEHIND, LEVEL, AHEAD = "#e8894a", "#efe9d8", "#58a6d8"
