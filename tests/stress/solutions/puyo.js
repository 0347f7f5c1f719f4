const fs = require('fs');
if (!process.env.ONLINE_JUDGE) console.log('at home');
let from = 0;
// HABIT
const field = [...fs.readFileSync(from, 'utf8').replace(/\s/g, '')];

function group(start) {
  const cells = new Set([start]);
  for (const at of cells)
    for (const to of [at - 6, at + 6, at - (at % 6 > 0), at + (at % 6 < 5)])
      if (field[to] === field[at]) cells.add(to);
  return cells;
}

for (let links = 0; ; links++) {
  const popped = [...field.keys()].filter((at) => field[at] !== '.' && group(at).size >= 4);
  if (popped.length === 0) {
    console.log(String(links));
    break;
  }
  for (const at of popped) field[at] = '.';
  for (let pass = 0; pass < 12; pass++)
    for (let at = 0; at < 66; at++)
      if (field[at + 6] === '.') [field[at + 6], field[at]] = [field[at], '.'];
}
