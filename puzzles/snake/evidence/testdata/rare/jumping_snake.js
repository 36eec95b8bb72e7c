const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const n = Number(lines[0]), k = Number(lines[1]);
const DR = [0, 1, 0, -1], DC = [1, 0, -1, 0];
const apples = new Set(lines.slice(2, 2 + k).map((line) => line.split(' ').reduce((r, c) => r * 128 + +c)));
const turns = lines.slice(3 + k).map((line) => [parseInt(line), line.endsWith('D') ? 1 : 3]);
turns.push([Infinity, 0]);

function clear(r, c, d, steps) {
  for (const cell of apples) {
    const dr = (cell >> 7) - r, dc = (cell & 127) - c, ahead = dr * DR[d] + dc * DC[d];
    if (dr * DC[d] === dc * DR[d] && ahead > 0 && ahead <= steps) return false;
  }
  return true;
}

function play() {
  const seen = new Map([[129, 0]]);
  let t = 0, r = 1, c = 1, d = 0, length = 1;
  for (const [x, turn] of turns) {
    const steps = Math.min(x - t, [n - c, n - r, c - 1, r - 1][d]);
    // Fewer than four cells cannot close a loop.
    if (length < 4 && steps >= 8 && clear(r, c, d, steps)) {
      t += steps;
      r += DR[d] * steps;
      c += DC[d] * steps;
      seen.set(r * 128 + c, t);
    }
    while (t < x) {
      t++;
      r += DR[d];
      c += DC[d];
      const cell = r * 128 + c;
      if (r < 1 || r > n || c < 1 || c > n || t - seen.get(cell) <= length) return t;
      seen.set(cell, t);
      if (apples.delete(cell)) length++;
    }
    d = (d + turn) & 3;
  }
}

console.log(play());
