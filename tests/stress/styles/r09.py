rows = [input().strip() for _ in range(12)]
cols = [''.join(t) for t in zip(*rows)]

def big(cols, c, r):
    seen = {(c, r)}
    st = [(c, r)]
    while st and len(seen) < 4:
        x, y = st.pop()
        for a, b in (x-1, y), (x+1, y), (x, y-1), (x, y+1):
            if 0 <= a < 6 and 0 <= b < 12 and cols[a][b] == cols[c][r] and (a, b) not in seen:
                seen.add((a, b))
                st.append((a, b))
    return len(seen) >= 4

links = 0
while True:
    old = cols[:]
    for c in range(6):
        cols[c] = ''.join(ch for r, ch in enumerate(old[c]) if ch != '.' and not big(old, c, r)).rjust(12, '.')
    if cols == old:
        break
    links += 1
print(links)
