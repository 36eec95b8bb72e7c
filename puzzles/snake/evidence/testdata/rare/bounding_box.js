const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const n = Number(lines[0]), k = Number(lines[1]);
const DR = [0, 1, 0, -1], DC = [1, 0, -1, 0];
const apples = new Set(lines.slice(2, 2 + k));
const turns = new Map(lines.slice(3 + k).map((line) => [parseInt(line), line.endsWith('D') ? 1 : 3]));
const BLOCK = 64;
const trail = [], boxes = [];

function record(r, c) {
  if (trail.length % BLOCK === 0) boxes.push({ top: n + 1, bottom: 0, left: n + 1, right: 0 });
  const box = boxes[boxes.length - 1];
  if (r < box.top) box.top = r;
  else if (r > box.bottom) box.bottom = r;
  if (c < box.left) box.left = c;
  else if (c > box.right) box.right = c;
  trail.push(r * 128 + c);
}

function bites(r, c, tail) {
  for (let b = Math.floor(tail / BLOCK); b < boxes.length; b++) {
    const box = boxes[b], end = Math.min(trail.length, (b + 1) * BLOCK);
    if (end % BLOCK === 0 && (r < box.top || r > box.bottom || c < box.left || c > box.right)) continue;
    for (let i = Math.max(tail, b * BLOCK); i < end; i++) if (trail[i] === r * 128 + c) return true;
  }
  return false;
}

function play() {
  record(1, 1);
  for (let t = 1, r = 1, c = 1, d = 0, tail = 0; ; t++) {
    r += DR[d];
    c += DC[d];
    if (r < 1 || r > n || c < 1 || c > n || bites(r, c, tail)) return t;
    record(r, c);
    if (!apples.delete(`${r} ${c}`)) tail++;
    d = (d + (turns.get(t) || 0)) % 4;
  }
}

console.log(play());
