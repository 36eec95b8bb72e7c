// Stands in for Math.random in a generator. runner/steering.h has the protocol. All its draws
// are fractions, so they have one role in a run.
'use strict';

const fs = require('fs');

const SIDE = 5;
const FIELDS = 10;
const SURELY_SMALL = 256;
const RECENT = 8;
const TOO_MANY_DRAWS = 97;
const SEED_MARK = '0000000001';
const FRACTIONS = 2 ** 53;

let steering = null;
let values = [];
let state = 0;

/** From 0 up to 1, by two steps of a 32-bit mixer. */
function fraction() {
  const bits = () => {
    let mixed = state = (state + 0x9E3779B9) | 0;
    mixed = Math.imul(mixed ^ mixed >>> 16, 0x21F0AAAD);
    mixed = Math.imul(mixed ^ mixed >>> 15, 0x735A2D97);
    return (mixed ^ mixed >>> 15) >>> 0;
  };
  return ((bits() >>> 5) * 2 ** 26 + (bits() >>> 6)) / FRACTIONS;
}

function choose(place) {
  const {given, role, leadingSmall, reach, small, repeating, ends, strength} = steering;
  if (place < given.length) return Math.max(0, Math.min(given[place], FRACTIONS - 1));
  const keepsToRole = fraction() * 100 < strength;
  if (place < leadingSmall || role < small) {
    if (place < SURELY_SMALL || keepsToRole) return Math.floor(fraction() * reach);
  } else if (keepsToRole && role >= 100 - ends) {
    return role % 4 === 0 || (role % 4 === 1 && fraction() < 0.5) ? 0 : FRACTIONS - 1;
  } else if (keepsToRole && place > 0 && role < small + repeating) {
    return values[place - 1 - Math.floor(fraction() * Math.min(place, RECENT))];
  }
  return fraction() * FRACTIONS;
}

exports.random = () => {
  if (values.length === steering.mostDraws) process.exit(TOO_MANY_DRAWS);
  values.push(choose(values.length));
  return values.at(-1) / FRACTIONS;
};

/** Returns the program's arguments, with the seed in them. */
exports.begin = (words) => {
  const request = new BigInt64Array(fs.fstatSync(SIDE).size / 8);
  fs.readSync(SIDE, request, 0, request.byteLength, 0);
  const numbers = Array.from(request, Number);
  const [seed, mostDraws, mostRecorded, leadingSmall, , reach, small, repeating, ends, strength] = numbers;
  state = seed;
  const role = Math.floor(fraction() * 100);
  const given = numbers.slice(FIELDS);
  steering = {mostDraws, mostRecorded, given, role, leadingSmall, reach, small, repeating, ends, strength};
  values = [];
  return words.map((word) => word.replace(SEED_MARK, seed));
};

exports.end = () => {
  const draws = values.slice(0, steering.mostRecorded).flatMap((value) => [value, 0, FRACTIONS - 1]);
  const reply = BigInt64Array.from([-1, values.length].concat(draws), BigInt);
  fs.ftruncateSync(SIDE, 0);
  fs.writeSync(SIDE, reply, 0, reply.byteLength, 0);
};
