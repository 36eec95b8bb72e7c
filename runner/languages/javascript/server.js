// Runs a JavaScript solution for each request. A run is over when the event loop is empty. The
// protocol is in os/server.h.
//
// Given "in-place", the solution is one compiled function that is called again, and the globals
// that it makes are deleted. Otherwise each run has a new context. Then comes a hook, which hears
// of each run: probes.js to trace it, choices.js to steer it, or "none". The rest are the program's.
'use strict';

const {Console} = require('console');
const {EventEmitter} = require('events');
const fs = require('fs');
const {createRequire} = require('module');
const path = require('path');
const {Readable, Writable} = require('stream');
const {format} = require('util');
const vm = require('vm');

const REQUESTS = 3;
const REPLIES = 4;
const EXIT = Symbol('exit');

const file = path.resolve(process.argv[2]);
const inPlace = process.argv[3] === 'in-place';
const source = fs.readFileSync(file, 'utf8').replace(/^#!/, '//');
// Two functions, so that the solution may declare a `process` of its own.
const script = new vm.Script(
    `(process, console) => function (exports, require, module, __filename, __dirname) {${source}\n}`,
    {filename: file});
const requireReal = createRequire(file);
const request = Buffer.alloc(1);
const hook = process.argv[4] === 'none' ? undefined : globalThis.snakecheck = require(process.argv[4]);
Math.random = hook?.random ?? Math.random;
const ownGlobals = new Set(Object.keys(globalThis));
const compiled = inPlace ? script.runInThisContext() : null;
let current = null;

/** The solution's view of `process`: its own streams and exit, and the rest as it is. */
class Run extends EventEmitter {
  constructor(programsArguments) {
    super();
    this.ended = false;
    this.exitCode = undefined;
    this.argv = [process.argv[0], file, ...programsArguments];
    this.made = {};  // Streams are dear, and most solutions use none.
  }

  get stdout() {
    return this.made.stdout ??= this.output(1);
  }

  get stderr() {
    return this.made.stderr ??= this.output(2);
  }

  get stdin() {
    const read = () => {
      this.stdin.push(fs.readFileSync(0));
      this.stdin.push(null);
    };
    return this.made.stdin ??= Object.assign(new Readable({read}), {fd: 0});
  }

  write(fd, chunk) {
    if (!this.ended) fs.writeSync(fd, chunk);
  }

  output(fd) {
    const write = (chunk, encoding, done) => done(this.write(fd, chunk));
    return Object.assign(new Writable({write}), {fd});
  }

  console() {
    const log = (...items) => this.write(1, `${format(...items)}\n`);
    const whole = () => this.made.console ??= new Console(this.stdout, this.stderr);
    return new Proxy({log}, {get: (own, key) => own[key] ?? whole()[key]});
  }

  end(code) {
    if (this.ended) return;
    this.exitCode = code ?? this.exitCode ?? 0;
    const listeners = this.listeners('exit');
    this.removeAllListeners('exit');
    for (const listener of listeners) listener(this.exitCode);
    this.ended = true;
  }

  exit(code) {
    current.end(code);
    throw EXIT;
  }

  start() {
    const view = new Proxy(this, {get: (run, key) => key in run ? run[key] : process[key]});
    const own = {process: view, console: this.console()};
    const module = {exports: {}};
    const require = (name) => {
      const bare = name.replace(/^node:/, '');
      return Object.hasOwn(own, bare) ? own[bare] : requireReal(name);
    };
    require.main = module;
    (compiled ?? script.runInContext(newContext(own)))(own.process, own.console)
        .call(module.exports, module.exports, require, module, file, path.dirname(file));
  }
}

function newContext(own) {
  const context = vm.createContext({
    ...own, snakecheck: hook, Buffer, TextDecoder, TextEncoder, performance, queueMicrotask, structuredClone,
    setTimeout, clearTimeout, setInterval, clearInterval, setImmediate,
  });
  vm.runInContext('globalThis.global = globalThis; Math.random = snakecheck?.random ?? Math.random', context);
  return context;
}

function forgetTheRun() {
  for (const key of Object.keys(globalThis)) {
    if (!ownGlobals.has(key)) delete globalThis[key];
  }
  for (const key of Object.keys(requireReal.cache)) delete requireReal.cache[key];
}

function guarded(step) {
  try {
    step();
  } catch (error) {
    fail(error);
  }
}

function fail(error) {
  if (error === EXIT || current.ended) return;
  fs.writeSync(2, `${error?.stack ?? error}\n`);
  guarded(() => current.end(1));
}

process.on('uncaughtException', fail);
process.on('beforeExit', () => {
  if (current) guarded(() => current.end());
  if (current) hook?.end();
  fs.writeSync(REPLIES, `${((current?.exitCode ?? 0) & 0xFF) << 8} 0\n`);
  forgetTheRun();
  if (fs.readSync(REQUESTS, request) === 0) return;
  current = new Run(hook?.begin(process.argv.slice(5)) ?? process.argv.slice(5));
  setImmediate(() => guarded(() => current.start()));
});
