const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const n = Number(lines[0]), k = Number(lines[1]);
const DR = [0, 1, 0, -1], DC = [1, 0, -1, 0];
const apples = new Set(lines.slice(2, 2 + k));
const turns = new Map(lines.slice(3 + k).map((line) => [parseInt(line), line.endsWith('D') ? 1 : 3]));
const glyph = (r, c) => String.fromCharCode(256 + r * 100 + c);

function play() {
  let tape = glyph(1, 1).padStart(101);
  for (let t = 1, r = 1, c = 1, d = 0, length = 1; ; t++) {
    r += DR[d];
    c += DC[d];
    if (r < 1 || r > n || c < 1 || c > n) return t;
    const head = glyph(r, c);
    if (tape.slice(-length).trim().includes(head)) return t;
    tape = tape.slice(1) + head;
    if (apples.delete(`${r} ${c}`)) length++;
    d = (d + (turns.get(t) || 0)) % 4;
  }
}

console.log(play());
