"""A turn engine, with a search of its own for steering. The arguments name its faults and readings.

usage: game.py PARTS [HABIT...]
"""

import sys

PARTS, HABITS = sys.argv[1].split(","), set(sys.argv[2:])
SIDES = {"up": (0, 1), "right": (1, 0), "down": (0, -1), "left": (-1, 0)}
ORDER = [(x, side) for side, (dx, _) in SIDES.items() for x in range(6) if 0 <= x + dx < 6]


def reachable(columns, kept):
    def free(x, y):
        return 0 <= x < 6 and len(columns[x]) <= y <= 13 and not (y == 13 and x in kept)

    top = 13 if "pivot-in-row-14" in HABITS else 12
    seen, waiting = set(), [(2, 12 if "spawns-in-row-13" in HABITS else 11, 0, 1)]
    while waiting:
        x, y, dx, dy = state = waiting.pop()
        if state in seen or y > top or not free(x, y) or not free(x + dx, y + dy):
            continue
        seen.add(state)
        waiting += [(x - 1, y, dx, dy), (x + 1, y, dx, dy), (x, y - 1, dx, dy)]
        for ex, ey in ((dy, -dx), (-dy, dx)):
            if free(x + ex, y + ey):
                waiting.append((x, y, ex, ey))
            elif ey == 0 or ey == -1 and "no-floor-kick" not in HABITS:
                waiting.append((x - ex, y - ey, ex, ey))
        if dx == 0 and not free(x - 1, y) and not free(x + 1, y) and "no-quick-turn" not in HABITS:
            waiting.append((x, y + dy, 0, -dy))
    found = {(x, dx, dy) for x, _, dx, dy in seen}
    if "refuse" in HABITS or "mixes" in HABITS and sum(map(len, columns)) % 2:
        found -= {(x, 0, 1) for x in range(6) if len(columns[x]) == 12}
    if "checks-only-the-destination" in HABITS:
        return [len(columns[x]) + (side == "down") < 13 for x, side in ORDER]
    return [(x, *SIDES[side]) in found for x, side in ORDER]


def beside(cells, rows):
    near = {(x + dx, y + dy) for x, y in cells for dx, dy in SIDES.values()}
    return {(x, y) for x, y in near if y < rows}


def chain(columns):
    links = score = 0
    while True:
        field = {(x, y): puyo for x, column in enumerate(columns) for y, puyo in enumerate(column)}
        left, groups = {at for at in field if field[at] != "O" and at[1] < 12}, []
        while left:
            group = {start := left.pop()}
            while more := {at for at in beside(group, 12) & left if field[at] == field[start]}:
                group, left = group | more, left - more
            groups += [group] * (len(group) >= 4)
        if not groups:
            return links, score
        popped = set().union(*groups)
        bonus = [0, 8, 16][links] if links < 3 else 32 * (links - 2)
        bonus += [0, 3, 6, 12, 24][len({field[at] for at in popped}) - 1]
        bonus += sum(0 if len(g) == 4 else 10 if len(g) > 10 else len(g) - 3 for g in groups)
        links, score = links + 1, score + 10 * len(popped) * max(bonus, 1)
        popped |= {at for at in beside(popped, 13 if "pops" in HABITS else 12) if field.get(at) == "O"}
        for x, y in sorted(popped, reverse=True):
            del columns[x][y]


def drop_garbage(columns, counts):
    top = 12 if "garbage-stops-at-row-12" in HABITS else 13
    for column, count in zip(columns, counts):
        column += "O" * min(count, top - len(column))


def play(words):
    columns = [[row[x] for row in reversed(words[:13]) if row[x] != "."] for x in range(6)]
    kept, remainder, has_bonus = set(), 0, False
    for at in range(14, len(words), 9):
        pair, x, side, garbage = words[at], int(words[at + 1]), words[at + 2], words[at + 3 : at + 9]
        placements = "".join("01"[it] for it in reachable(columns, kept))
        puyos = [(x, pair[0]), (x + SIDES[side][0], pair[1])]
        is_partner_first = side == "down" and "pivot-always-lands-first" not in HABITS
        for own, puyo in reversed(puyos) if is_partner_first else puyos:
            if len(columns[own]) < 13:
                columns[own].append(puyo)
            elif "keep" in HABITS:
                kept.add(own)
        was_dying = len(columns[2]) >= 12
        if "garbage-before-the-chain" in HABITS:
            drop_garbage(columns, map(int, garbage))
            garbage = []
        links, score = chain(columns)
        left = {puyo for column in columns for puyo in column}
        is_clear = links > 0 and left <= ({"O"} if "all-clear-despite-garbage" in HABITS else set())
        has_bonus |= is_clear and "bonus-at-once" in HABITS
        sent, remainder = divmod(score + remainder, 70)
        sent += 30 * (has_bonus and (links > 0 or "bonus-without-a-chain" in HABITS))
        has_bonus = is_clear if links else has_bonus
        remainder *= "remainder-lost" not in HABITS
        was_dead = len(columns[2]) >= 12
        drop_garbage(columns, map(int, garbage))
        is_dead = len(columns[3 if "dies-in-column-4" in HABITS else 2]) >= 12
        is_dead |= was_dying and "dies-before-the-chain" in HABITS
        is_dead &= was_dead or "garbage-never-kills" not in HABITS
        padded = ["".join(column).ljust(13, ".") for column in columns]
        field = " ".join("".join(column[y] for column in padded) for y in range(12, -1, -1))
        printed = {"placements": placements, "links": links, "score": score, "sent": sent}
        printed |= {"all-clear": int(is_clear), "field": field, "dead": int(is_dead)}
        yield from (printed[part] for part in PARTS)


if "persistent" in HABITS:
    for line in sys.stdin:
        print(*play(line.split()), flush=True)
else:
    print(*play(sys.stdin.read().split()))
