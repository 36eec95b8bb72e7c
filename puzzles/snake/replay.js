// Plays the films that puzzles/snake/picture.cpp writes. A frame costs the snake's length, not the game's.
'use strict';

const COLOURS = {
  wall: '#46515f', board: '#f7f9fb', grid: '#dfe4ea', apple: '#d93a2f', body: '#3aa35c',
  head: '#14632f', tail: '#2f7fd9', crash: '#f29d00', label: '#fff', own: '#a626a4',
};
const WINDOW = 20;  // The rows and columns in view while it follows the snake.

function filled(pattern, ...values) {
  return pattern.replace(/{(\d)}/g, (_, place) => values[place]);
}

class Replay {
  constructor(root) {
    this.film = JSON.parse(root.dataset.film);
    this.words = JSON.parse(root.dataset.words);
    this.end = this.film.heads.length / 2 - 1;
    this.part = (name) => root.querySelector(name);
    this.canvas = this.part('canvas');
    this.canvas.width = this.canvas.height = 880;
    this.corner = [1, 1];
    this.part('.follow').parentNode.hidden = this.film.side <= WINDOW;
    this.part('.own').parentNode.hidden = Object.keys(this.film.own).length === 0;
    this.part('.follow').onchange = () => this.show(this.second);
    this.part('.copy').onclick = () => this.copy();
    this.slider = this.part('.slider');
    this.slider.max = this.end;
    this.playing = false;
    this.part('.speed').selectedIndex = this.end > 2000 ? 2 : this.end > 100 ? 1 : 0;
    this.slider.oninput = () => this.seek(Number(this.slider.value));
    this.part('.back').onclick = () => this.seek(this.second - 1);
    this.part('.forward').onclick = () => this.seek(this.second + 1);
    this.part('.play').onclick = () => this.toggle();
    this.show(this.film.start);
  }

  head(second) {
    return this.film.heads.slice(2 * second, 2 * second + 2);
  }

  /** Selected too, so that the keyboard can copy it where a page may not. */
  async copy() {
    getSelection().selectAllChildren(this.part('pre'));
    await navigator.clipboard.writeText(this.part('pre').textContent);
    this.part('.copy').textContent = this.words.copied;
  }

  setPlaying(playing) {
    cancelAnimationFrame(this.frame);
    this.playing = playing;
    this.part('.play').textContent = playing ? this.words.pause : this.words.play;
  }

  seek(second) {
    this.setPlaying(false);
    this.show(second);
  }

  toggle() {
    this.setPlaying(!this.playing);
    if (!this.playing) return;
    let clock = this.second === this.end ? 0 : this.second;
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      clock += (now - last) / 1000 * Number(this.part('.speed').value);
      last = now;
      this.show(Math.floor(clock));
      this.frame = requestAnimationFrame(advance);
      if (this.second === this.end) this.setPlaying(false);
    };
    advance();
  }

  /** Returns whether the key meant anything. */
  press(key) {
    const jump = Math.max(10, Math.round(this.end / 20));
    const steps = {
      ArrowLeft: -1, ArrowRight: 1, PageUp: -jump, PageDown: jump, Home: -this.end, End: this.end,
    };
    if (key === ' ') this.toggle();
    if (key in steps) this.seek(this.second + steps[key]);
    return key === ' ' || key in steps;
  }

  show(second) {
    this.second = Math.max(0, Math.min(this.end, second));
    this.slider.value = this.second;
    const alive = Math.min(this.second, this.end - 1);
    const apples = [];
    for (let i = 0; i < this.film.apples.length; i += 3) {
      const [row, column, eaten] = this.film.apples.slice(i, i + 3);
      if (eaten === 0 || eaten > alive) apples.push([row, column]);
    }
    const length = 1 + this.film.apples.length / 3 - apples.length;
    this.draw(apples, Array.from({length}, (_, i) => this.head(alive - i)));
    this.part('.status').textContent = filled(this.words.second, this.second, this.end) +
        (this.second === this.end ? this.film.ending : filled(this.words.alive, this.head(alive), length));
  }

  /** Moves the view only when the head comes near its edge. Returns how many cells it spans. */
  aim(head) {
    const span = this.part('.follow').checked ? Math.min(WINDOW, this.film.side) : this.film.side;
    this.corner = this.corner.map((first, i) => {
      const near = Math.min(Math.max(first, head[i] + 7 - span), head[i] - 6);
      return Math.max(1, Math.min(near, this.film.side - span + 1));
    });
    return span;
  }

  drawNumbers(pen, span, scale) {
    const isCrowded = span > WINDOW || this.corner[1] + span > 100;  // Three digits need more room.
    const step = span > 50 ? 10 : isCrowded ? 5 : 1;
    const margin = this.canvas.width / 22;
    pen.resetTransform();
    pen.fillStyle = COLOURS.wall;
    pen.fillRect(0, 0, this.canvas.width, margin);
    pen.fillRect(0, 0, margin, this.canvas.height);
    Object.assign(pen, {fillStyle: COLOURS.label, font: '24px sans-serif', textAlign: 'center', textBaseline: 'middle'});
    for (let i = 0; i < span; ++i) {
      const [row, column] = this.corner.map((first) => first + i);
      if (column % step === 0) pen.fillText(column, margin + (i + 1.5) * scale, margin / 2);
      if (row % step === 0) pen.fillText(row, margin / 2, margin + (i + 1.5) * scale);
    }
  }

  draw(apples, body) {
    const pen = this.canvas.getContext('2d');
    const span = this.aim(body[0]);
    const margin = this.canvas.width / 22;
    const scale = (this.canvas.width - margin) / (span + 2);
    const [down, right] = this.corner.map((first) => margin + (1.5 - first) * scale);
    pen.setTransform(scale, 0, 0, scale, right, down);  // Cell centres are whole numbers.
    this.drawBoard(pen, apples, body, span, scale);
    this.drawNumbers(pen, span, scale);
  }

  drawBoard(pen, apples, body, span, scale) {
    const side = this.film.side;
    const square = (colour, from, size) => {
      pen.fillStyle = colour;
      pen.fillRect(from, from, size, size);
    };
    const stroke = (colour, width, cells) => {
      Object.assign(pen, {strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round'});
      pen.beginPath();
      pen.moveTo(cells[0][1] + 0.001, cells[0][0]);
      for (const [row, column] of cells) pen.lineTo(column, row);
      pen.stroke();
    };
    // On a small board, a wall that is a whole cell thick would take most of the picture.
    const wall = Math.min(1, span / 40);
    square(COLOURS.wall, 0.5 - wall, side + 2 * wall);
    square(COLOURS.board, 0.5, side);
    for (let line = 1.5; line < side; ++line) {
      stroke(COLOURS.grid, 1.5 / scale, [[line, 0.5], [line, side + 0.5]]);
      stroke(COLOURS.grid, 1.5 / scale, [[0.5, line], [side + 0.5, line]]);
    }
    const thick = span > 40 ? 1.3 : 1;
    for (const apple of apples) stroke(COLOURS.apple, 0.55 * thick, [apple]);
    stroke(COLOURS.body, 0.6 * thick, body);
    stroke(COLOURS.tail, 0.6 * thick, body.slice(-1));
    stroke(COLOURS.head, 0.85 * thick, [body[0]]);
    Object.assign(pen, {strokeStyle: COLOURS.own, lineWidth: 0.07 * thick});
    for (const [row, column] of this.film.own[this.second] ?? []) pen.strokeRect(column - 0.45, row - 0.45, 0.9, 0.9);
    const next = this.head(Math.min(this.second + 1, this.end));
    const nose = body[0].map((place, i) => place + 0.25 * (next[i] - place));
    stroke(COLOURS.board, 0.16, [nose]);
    if (this.second < this.end) return;
    const arm = Math.max(0.3, span / 60);
    for (const slope of [arm, -arm]) {
      stroke(COLOURS.crash, arm / 2, [[next[0] - slope, next[1] - arm], [next[0] + slope, next[1] + arm]]);
    }
  }
}

// The keys go to the replay that was last touched.
let active = null;
function start(root) {
  const replay = new Replay(root);
  active ??= replay;
  for (const touch of ['pointerdown', 'focusin']) root.addEventListener(touch, () => active = replay);
}

// A class has hundreds, so one that is folded away waits until it is opened.
for (const root of document.querySelectorAll('.replay')) {
  const fold = root.closest('details:not([open])');
  if (fold) {
    fold.addEventListener('toggle', () => start(root), {once: true});
  } else {
    start(root);
  }
}
document.addEventListener('keydown', (event) => {
  const native = event.target.matches?.('select, summary, .follow, .copy');
  if (native || event.altKey || event.ctrlKey || event.metaKey) return;
  if (active?.press(event.key)) event.preventDefault();
});
