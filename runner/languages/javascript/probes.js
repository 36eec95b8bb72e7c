// What a solution calls once instrument.js has changed it. runner/trace.h has the protocol.
'use strict';

const fs = require('fs');

const TRACE = 5;
const FIELDS = 5;  // Site, hits, second, left, right.
const clock = new Int32Array(1);
let probes = new Int32Array(FIELDS * 256);
let seconds = 0;

exports.left = null;
exports.right = null;

exports.compare = (site, left, right) => {
  exports.left = left;
  exports.right = right;
  const at = FIELDS * site;
  while (at >= probes.length) probes = Int32Array.from([...probes, ...probes.map(() => 0)]);
  if (site === clock[0]) ++seconds;
  const isFirst = probes[at + 1]++ === 0;
  probes[at] = site;
  if (typeof left !== 'number' || typeof right !== 'number') return;
  if (!isFirst && !(Math.abs(left - right) <= Math.abs(probes[at + 3] - probes[at + 4]))) return;
  probes[at + 2] = seconds;
  probes[at + 3] = left;
  probes[at + 4] = right;
};

exports.begin = () => {
  fs.readSync(TRACE, clock, 0, 4, 0);
  probes.fill(0);
  seconds = 0;
};

exports.end = () => {
  const passed = probes.filter((_, i) => probes[i - i % FIELDS + 1] !== 0);
  fs.writeSync(TRACE, passed, 0, passed.byteLength, 0);
};
