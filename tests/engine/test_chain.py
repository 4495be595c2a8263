import gc
import random

from cardnight.engine.journal.chain import Chain


def test_copies_that_go_their_own_ways_each_read_as_a_list_would():
    choices = random.Random(1)
    pairs = [(Chain(), [])]
    for item in range(2000):
        chain, items = choices.choice(pairs[-4:])
        if choices.random() < 0.3:
            pairs.append((chain.copy(), items.copy()))
        else:
            chain.append(item)
            items.append(item)
    for chain, items in pairs:
        start = choices.randrange(len(items) + 1)
        assert (chain.length, chain.since(0), chain.since(start)) == (len(items), items, items[start:])


def test_copying_before_each_item_does_not_keep_a_list_for_each():
    chain = Chain()
    for item in range(320):
        chain = chain.copy()
        chain.append(item)
    kept = [chain]
    for thing in kept:
        kept += [part for part in gc.get_referents(thing) if isinstance(part, list | tuple)]
    assert sum(isinstance(thing, list) for thing in kept) == 10
