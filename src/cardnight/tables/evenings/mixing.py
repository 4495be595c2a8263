"""Who sits with whom, when there are more people than one table seats."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from math import ceil

from cardnight.engine.cards.randomness import Random
from cardnight.tables.evenings.evening import Attendee, Evening

Tables = list[list[Attendee]]

_TRIES = 200


def table_sizes(evening: Evening, most_seats: int) -> list[int]:
    """As few and as even as can be. Empty if those who share a device cannot all sit together."""
    return [len(table) for table in _split(_by_device(evening.playing), most_seats)]


def mixed(evening: Evening, most_seats: int, random: Random) -> Tables:
    """Tables of those sizes, at which people meet those whom they have met least, in random seats."""
    met: Counter[frozenset[int | None]] = Counter()
    for fixture in evening.fixtures:
        met.update(map(frozenset, combinations(fixture.players, 2)))

    def meetings_again(tables: Tables) -> int:
        pairs = [pair for table in tables for pair in combinations([each.number for each in table], 2)]
        return sum(met[frozenset(pair)] ** 2 for pair in pairs)

    devices, tries = _by_device(evening.playing), []
    for _ in range(_TRIES if len(evening.playing) > most_seats else 1):
        random.shuffle(devices)
        tries.append(_split(devices, most_seats))
    best = min(tries, key=meetings_again)
    for table in best:
        random.shuffle(table)
    return best


def _by_device(people: Sequence[Attendee]) -> Tables:
    devices = defaultdict(list)
    for attendee in people:
        devices[attendee.holder_id].append(attendee)
    return list(devices.values())


def _split(devices: Tables, most_seats: int) -> Tables:
    """The fullest devices go first, each to the emptiest table. Their order otherwise decides who meets."""
    for count in range(max(ceil(sum(map(len, devices)) / most_seats), 1), len(devices) + 1):
        tables: Tables = [[] for _ in range(count)]
        for device in sorted(devices, key=len, reverse=True):
            min(tables, key=len).extend(device)
        if max(map(len, tables)) <= most_seats:
            return tables
    return []
