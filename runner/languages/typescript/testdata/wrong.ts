import * as fs from 'fs';

const words: string[] = fs.readFileSync('/dev/stdin', 'utf8').trim().split(/\s+/);
let position = 0;
const next = (): number => Number(words[position++]);

function play(): number {
  const n = next();
  const apples = new Set<number>();
  for (let k = next(); k > 0; k--) apples.add(next() * 128 + next());
  const turns = new Map<number, string>();
  for (let l = next(); l > 0; l--) turns.set(next(), words[position++]);
  const entered = new Int32Array(128 * 102).fill(-1000);
  entered[129] = 0;
  for (let now = 1, head = 129, heading = 0, length = 1;; now++) {
    head += [1, 128, -1, -128][heading];
    if (head < 128 || head >> 7 > n || head % 128 < 1 || head % 128 > n) return now;
    if (now - entered[head] < length) return now;
    entered[head] = now;
    if (apples.delete(head)) length++;
    if (turns.has(now)) heading = (heading + (turns.get(now) === 'D' ? 1 : 3)) % 4;
  }
}

console.log(play());
