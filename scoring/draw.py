"""Drawing the tables of a club night. Chance comes in as a seed, so the same input gives the same tables."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice, permutations
from math import ceil
from random import Random

from scoring.errors import refusal
from scoring.game import Game
from scoring.messages import gettext_noop as _

Tables = Sequence[Sequence[str]]

USUAL_SIZE = 4
# One repeated opponent weighs more than any one swap can gain in turns at the smaller tables.
REPEAT = 100
STEPS = 3_000
# How long someone who has moved stays put, so that the search does not undo its last steps.
RESTS = (1, 4)


def table_sizes(players: int, game: Game, wanted: int = USUAL_SIZE) -> list[int]:
    """As few tables as `wanted` allows, as even as they can be, the larger ones first."""
    if players < game.min_players:
        template = _("A table needs %(least)s players or more.")
        raise refusal("too_few_players", template, "players", least=game.min_players)
    tables = min(ceil(players / min(wanted, game.max_players)), players // game.min_players)
    size, larger = divmod(players, tables)
    if size + bool(larger) > game.max_players:
        template = _("%(players)s players cannot be divided over tables of this game.")
        raise refusal("uneven_tables", template, "players", players=players)
    return [size + 1] * larger + [size] * (tables - larger)


def by_standings(players: Sequence[str], sizes: Sequence[int], places: Mapping[str, int], seed: int) -> list[list[str]]:
    """The leaders meet at the first table. Lots decide between equals, and whoever has no place yet comes last."""
    lots = Random(seed).sample(players, len(players))
    return _dealt(sorted(lots, key=lambda player: (player not in places, places.get(player))), sizes)


def at_random(players: Sequence[str], sizes: Sequence[int], earlier: Sequence[Tables], seed: int) -> list[list[str]]:
    """With as few opponents from the `earlier` rotations as a search finds, taking turns at the smaller tables."""
    chance = Random(seed)
    room = _Room(_dealt(chance.sample(players, len(players)), sizes), earlier)
    best, lowest = room.tables(), room.cost
    rests_until = dict.fromkeys(players, 0)
    for step in range(STEPS):
        troubled = room.troubled()
        if not troubled:
            break
        one = chance.choice(troubled)
        gains = room.gains(one, [player for player in players if rests_until[player] <= step])
        if gains:
            most = max(gains.values())
            other = chance.choice([player for player, gain in gains.items() if gain == most])
            room.swap(one, other, most)
            rests_until[one] = rests_until[other] = step + 1 + chance.randint(*RESTS)
        if room.cost < lowest:
            best, lowest = room.tables(), room.cost
    return best


def repeats(rotations: Sequence[Tables]) -> int:
    """How often two players share a table who have shared one before."""
    return sum(times - 1 for times in _meetings(rotations).values()) // 2


def _meetings(rotations: Sequence[Tables]) -> Counter[tuple[str, str]]:
    return Counter(pair for tables in rotations for table in tables for pair in permutations(table, 2))


def _dealt(players: Sequence[str], sizes: Sequence[int]) -> list[list[str]]:
    queue = iter(players)
    return [list(islice(queue, size)) for size in sizes]


class _Room:
    """Who sits where, and what each player would cost at each table."""

    def __init__(self, tables: Tables, earlier: Sequence[Tables]) -> None:
        self.at = {player: number for number, table in enumerate(tables) for player in table}
        self.count = len(tables)
        small_turns = Counter(player for each in earlier for number in _smaller(each) for player in each[number])
        smaller = _smaller(tables)
        self.load = {one: [small_turns[one] * (number in smaller) for number in range(self.count)] for one in self.at}
        self.met: dict[str, dict[str, int]] = {player: {} for player in self.at}
        for (one, other), times in _meetings(earlier).items():
            if one in self.at and other in self.at:
                self.met[one][other] = times * REPEAT
                self.load[one][self.at[other]] += times * REPEAT
        # Counted from the first seating: only differences matter.
        self.cost = 0

    def tables(self) -> list[list[str]]:
        tables: list[list[str]] = [[] for _number in range(self.count)]
        for player, number in self.at.items():
            tables[number].append(player)
        return tables

    def troubled(self) -> list[str]:
        return [player for player, number in self.at.items() if self.load[player][number]]

    def gains(self, one: str, others: Sequence[str]) -> dict[str, int]:
        """What a swap with each of those at another table would save."""
        here, load, met = self.at[one], self.load, self.met[one]
        return {
            other: load[one][here] - load[one][there] + load[other][there] - load[other][here] + 2 * met.get(other, 0)
            for other in others
            if (there := self.at[other]) != here
        }

    def swap(self, one: str, other: str, gain: int) -> None:
        for player, to in ((one, self.at[other]), (other, self.at[one])):
            for opponent, weight in self.met[player].items():
                self.load[opponent][self.at[player]] -= weight
                self.load[opponent][to] += weight
            self.at[player] = to
        self.cost -= gain


def _smaller(tables: Tables) -> set[int]:
    largest = max(map(len, tables), default=0)
    return {number for number, table in enumerate(tables) if len(table) < largest}
