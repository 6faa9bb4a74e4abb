"""Drawing a club night's tables: how long all its rotations take, and how many pairs meet again."""

import time

from scoring.draw import at_random, repeats, table_sizes
from scoring.games import find_game

SEEDS = range(20)
# Players and rotations. With 11 players, two pairs have to meet again at the second rotation.
NIGHTS = [(40, 3), (11, 2), (16, 5), (38, 6), (40, 8), (200, 6), (500, 6)]
GOALS = {(40, 3): "goal: under 1000 ms, 0 repeats"}


def night(players: int, rotations: int, seed: int) -> tuple[float, int]:
    names = [f"Player {number}" for number in range(players)]
    started = time.perf_counter()
    sizes = table_sizes(players, find_game("rummikub"))
    drawn: list[list[list[str]]] = []
    for rotation in range(rotations):
        drawn.append(at_random(names, sizes, drawn, seed * rotations + rotation))
    return time.perf_counter() - started, repeats(drawn)


def main() -> None:
    print(f"The worst of {len(SEEDS)} nights each\nplayers  rotations       ms  repeats")
    for size in NIGHTS:
        seconds, repeated = map(max, zip(*(night(*size, seed) for seed in SEEDS), strict=True))
        print(f"{size[0]:7}  {size[1]:9}  {seconds * 1000:7.1f}  {repeated:7}  {GOALS.get(size, '')}".rstrip())


if __name__ == "__main__":
    main()
