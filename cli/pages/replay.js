// Plays the films that cli/pages.cpp writes. A frame costs the snake's length, not the game's.
'use strict';

const COLOURS = {
  wall: '#46515f', board: '#f7f9fb', grid: '#dfe4ea', apple: '#d93a2f', body: '#3aa35c',
  head: '#14632f', crash: '#f29d00',
};

class Replay {
  constructor(root) {
    this.film = JSON.parse(root.dataset.film);
    this.end = this.film.heads.length / 2 - 1;
    this.part = (name) => root.querySelector(name);
    this.canvas = this.part('canvas');
    this.canvas.width = this.canvas.height = 1020;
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

  setPlaying(playing) {
    cancelAnimationFrame(this.frame);
    this.playing = playing;
    this.part('.play').textContent = playing ? 'Pause' : 'Play';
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
    this.part('.status').textContent = `Second ${this.second} of ${this.end}: ` +
        (this.second === this.end ? this.film.ending :
                                    `head at (${this.head(alive)}), length ${length}`);
  }

  draw(apples, body) {
    const side = this.film.side;
    const pen = this.canvas.getContext('2d');
    const scale = this.canvas.width / (side + 2);
    pen.setTransform(scale, 0, 0, scale, scale / 2, scale / 2);  // Cell centres are whole numbers.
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
    square(COLOURS.wall, -0.5, side + 2);
    square(COLOURS.board, 0.5, side);
    for (let line = 1.5; line < side; ++line) {
      stroke(COLOURS.grid, 1.5 / scale, [[line, 0.5], [line, side + 0.5]]);
      stroke(COLOURS.grid, 1.5 / scale, [[0.5, line], [side + 0.5, line]]);
    }
    const thick = side > 40 ? 1.3 : 1;
    for (const apple of apples) stroke(COLOURS.apple, 0.55 * thick, [apple]);
    stroke(COLOURS.body, 0.6 * thick, body);
    stroke(COLOURS.head, 0.85 * thick, [body[0]]);
    const next = this.head(Math.min(this.second + 1, this.end));
    const nose = body[0].map((place, i) => place + 0.25 * (next[i] - place));
    stroke(COLOURS.board, 0.16, [nose]);
    if (this.second < this.end) return;
    const arm = Math.max(0.3, side / 60);
    for (const slope of [arm, -arm]) {
      stroke(COLOURS.crash, arm / 2, [[next[0] - slope, next[1] - arm], [next[0] + slope, next[1] + arm]]);
    }
  }
}

// The keys go to the replay that was last touched.
let active = null;
for (const root of document.querySelectorAll('.replay')) {
  const replay = new Replay(root);
  active ??= replay;
  for (const touch of ['pointerdown', 'focusin']) root.addEventListener(touch, () => active = replay);
}
document.addEventListener('keydown', (event) => {
  const native = event.target.tagName === 'SELECT' || (event.target.tagName === 'SUMMARY');
  if (native || event.altKey || event.ctrlKey || event.metaKey) return;
  if (active?.press(event.key)) event.preventDefault();
});
