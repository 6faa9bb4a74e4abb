"""Files that have gone wrong, for Hypothesis."""

from hypothesis import strategies as st

CELLS = st.sampled_from(
    [
        *["", "", "0", "1", "2", "-5", "5", "80", "-", "x", "1,5", "²", "Drop", "Hunt", "Ida", "Jon", "Kim", "Total"],
        *["Date", "Round", "Match", "Game", "Player", "Score", "Won", "R1", "3/4/25", "2025-03-14", "9999-12-31 23:59"],
        *["Winner", "Loser", "Player 1", "Score 1", "Year", "Month", "Day", "2024", "14/3", "Game 2", "out", "D", ""],
    ]
)
SCRAPS = st.one_of(
    st.binary(max_size=4), CELLS.map(str.encode), st.sampled_from([b",", b"\n", b'"', b"null", b"[]", b"\\ud800"])
)


@st.composite
def mangled(draw, originals):
    data = draw(st.sampled_from(originals))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(data)))
        data = data[:start] + draw(SCRAPS) + data[start + draw(st.integers(0, 6)) :]
    return data
