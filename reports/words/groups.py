"""Phrases that say whom a claim is about."""

from collections.abc import Collection, Iterable

from reports.findings.groups import Group, Play
from reports.words.language import listed, say


def who(play: Play) -> str:
    """`casual players`."""
    return say(f"group-{play}")


def heading(play: Play) -> str:
    return say(f"group-{play}.heading")


def label(group: Group) -> str:
    """`4 casual`, for a table or a chart."""
    return say(f"group-{group.play}.label", n=group.players)


def at_a_table(players: int) -> str:
    """`at a table of four,` for the slot `where`."""
    return say("at-a-table", size=say("size", n=players))


def groups_named(groups: Iterable[Group], among: Collection[Group]) -> str:
    """As briefly as the map allows: `casual players, and strong season players at tables of six`."""
    groups = set(groups)
    plays_by_sizes: dict[tuple[int, ...], list[Play]] = {}
    for play in dict.fromkeys(group.play for group in among):
        if sizes := tuple(sorted(group.players for group in groups if group.play is play)):
            plays_by_sizes.setdefault(sizes, []).append(play)
    told, *others = [_named(plays, sizes, among) for sizes, plays in plays_by_sizes.items()] or [""]
    if others and len(groups) > len(among) / 2:  # the map is easier to read than so long a list
        return say("groups.counted", n=len(groups), total=len(among))
    for other in others:  # each holds an "and" of its own, so they are not just listed
        told = say("groups.and" if other == others[-1] else "groups.more", one=told, other=other)
    return told


def _named(plays: list[Play], sizes: tuple[int, ...], among: Collection[Group]) -> str:
    is_every_play = len(plays) == len({group.play for group in among}) > 1
    is_every_size = len(sizes) == len({group.players for group in among})
    tables = listed(say("size", n=players) for players in sizes)
    if is_every_play:
        return say("groups.every") if is_every_size else say("groups.tables", sizes=tables)
    both_strong = {Play.STRONG, Play.SEASON} == set(plays)
    players = say("players-strong") if both_strong else listed(map(who, plays))
    return players if is_every_size else say("groups.at-tables", who=players, sizes=tables)
