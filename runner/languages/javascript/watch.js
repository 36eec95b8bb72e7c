// Runs a solution under V8's inspector, and prints its variables. runner/watch.h has the format.
// A session on the same thread answers at once, and goes on when its handler returns.
'use strict';

const fs = require('fs');
const {Session} = require('inspector');
const path = require('path');

const DEEPEST = 4;
const LONGEST = 20000;
const SHORT = 16;
const OF_THE_MODULE = new Set(['exports', 'module', '__filename', '__dirname']);

const [mostHits, onlyLine] = fs.readFileSync('snakecheck_watch.txt', 'utf8').split(' ').map(Number);
const session = new Session();
const hits = new Map();
let shown = {};
let now = {};

function withoutEqualEnd(items) {
  if (items.length <= SHORT) return items;
  const last = JSON.stringify(items[items.length - 1]);
  let end = items.length;
  while (end > 1 && JSON.stringify(items[end - 2]) === last) --end;
  return end < items.length - 1 ? [...items.slice(0, end), '...'] : items;
}

function encoded(value, depth) {
  if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) return String(value);
  if (['number', 'string', 'boolean'].includes(typeof value)) return value;
  if (typeof value !== 'object' || value === null || depth === DEEPEST) return null;
  if (Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Set || value instanceof Map) {
    if ((value.length ?? value.size) > LONGEST) return null;
    return withoutEqualEnd(Array.from(value, (item) => encoded(item, depth + 1)));
  }
  // A library's object has functions of its own, or is an emitter.
  if (typeof value.on === 'function' || Object.values(value).some((field) => typeof field === 'function')) return null;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, encoded(field, depth + 1)]));
}

globalThis.snakecheckSees = (scope) => {
  for (const [name, value] of Object.entries(scope)) {
    if (!OF_THE_MODULE.has(name)) now[name] ??= JSON.stringify(encoded(value, 0));
  }
};

function report(frame, depth) {
  now = {};
  const see = (objectId, scope) => session.post(
      'Runtime.callFunctionOn', {objectId, functionDeclaration: `function () { snakecheckSees(${scope}); }`});
  for (const {type, object} of frame.scopeChain) {
    if (type !== 'global') see(object.objectId, 'this');
  }
  if (frame.this.objectId && frame.this.className !== 'global') see(frame.this.objectId, '{this: this}');
  const changes = Object.keys({...shown, ...now})
      .filter((name) => (now[name] ?? 'null') !== (shown[name] ?? 'null'))
      .map((name) => `${JSON.stringify(name)}:${now[name] ?? 'null'}`);
  shown = now;
  fs.writeSync(1, `\n@@watch [${frame.location.lineNumber + 1},${depth},{${changes}}]\n`);
}

session.connect();
session.post('Debugger.enable');
session.on('Debugger.paused', ({params: {callFrames, hitBreakpoints}}) => {
  const [frame] = callFrames;
  const line = frame.location.lineNumber + 1;
  hits.set(line, (hits.get(line) ?? 0) + 1);
  if (hits.get(line) <= mostHits && [0, line].includes(onlyLine)) return report(frame, callFrames.length);
  for (const breakpointId of hitBreakpoints) session.post('Debugger.removeBreakpoint', {breakpointId});
});

process.argv.splice(1, 2, path.resolve(process.argv[2]));
const lines = fs.readFileSync(process.argv[1], 'utf8').split('\n');
for (let lineNumber = 0; lineNumber < lines.length; ++lineNumber) {
  session.post('Debugger.setBreakpointByUrl', {urlRegex: `${path.basename(process.argv[1])}$`, lineNumber});
}
require('module').runMain();
