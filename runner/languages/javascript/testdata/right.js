function play(text) {
  const words = text.trim().split(/\s+/);
  const next = () => Number(words.shift());
  const n = next();
  const apples = new Set(Array.from({length: next()}, () => next() * 128 + next()));
  const turns = new Map(Array.from({length: next()}, () => [next(), words.shift()]));
  const body = [129];
  for (let now = 1, heading = 0;; now++) {
    const head = body[0] + [1, 128, -1, -128][heading];
    if (head < 128 || head >> 7 > n || head % 128 < 1 || head % 128 > n) return now;
    if (body.includes(head)) return now;
    body.unshift(head);
    if (!apples.delete(head)) body.pop();
    if (turns.has(now)) heading = (heading + (turns.get(now) === 'D' ? 1 : 3)) % 4;
  }
}

console.log(play(require('fs').readFileSync('/dev/stdin', 'utf8')));
