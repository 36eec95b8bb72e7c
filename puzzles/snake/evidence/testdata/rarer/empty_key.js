const words = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
const next = () => Number(words.shift());
const n = next();
const apples = new Set(Array.from({length: next()}, () => next() * 128 + next()));
const turns = new Map(Array.from({length: next()}, () => [next(), words.shift()]));
const NONE = 7770777;
const stamps = new Int32Array(102 * 128).fill(NONE);
stamps[129] = 129;
let now = 1;
for (let head = 129, heading = 0, length = 1; ; now++) {
  head += [1, 128, -1, -128][heading];
  if (head < 128 || head >> 7 > n || head % 128 < 1 || head % 128 > n) break;
  if (stamps[head] !== NONE && now - (stamps[head] >> 14) <= length) break;
  stamps[head] = now << 14 | head;
  if (apples.delete(head)) length++;
  if (turns.has(now)) heading = (heading + (turns.get(now) === 'D' ? 1 : 3)) % 4;
}
console.log(now);
