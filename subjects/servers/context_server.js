// Runs a JavaScript solution in a new context for each request, so that its globals start afresh.
// A run is over when the event loop is empty. The protocol is in os/server_pool.h.
'use strict';

const {Console} = require('console');
const {EventEmitter} = require('events');
const fs = require('fs');
const {createRequire} = require('module');
const path = require('path');
const {Readable, Writable} = require('stream');
const vm = require('vm');

const REQUESTS = 3;
const REPLIES = 4;
const EXIT = Symbol('exit');

const file = process.argv[2];
const source = fs.readFileSync(file, 'utf8').replace(/^#!/, '//');
const script = new vm.Script(
    `(function (exports, require, module, __filename, __dirname) {${source}\n})`, {filename: file});
const requireReal = createRequire(file);
let current = null;

/** The solution's view of `process`: its own streams and exit, and the rest as it is. */
class Run extends EventEmitter {
  constructor() {
    super();
    this.ended = false;
    this.exitCode = undefined;
    this.argv = [process.argv[0], file];
    this.stdout = this.output(1);
    this.stderr = this.output(2);
    this.stdin = new Readable({
      read() {
        this.push(fs.readFileSync(0));
        this.push(null);
      }
    });
    this.stdin.fd = 0;
  }

  output(fd) {
    const write = (chunk, encoding, done) => {
      if (!this.ended) fs.writeSync(fd, chunk);
      done();
    };
    return Object.assign(new Writable({write}), {fd});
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
    this.end(code);
    throw EXIT;
  }

  start() {
    const view = new Proxy(this, {get: (run, key) => key in run ? run[key] : process[key]});
    const console = new Console(this.stdout, this.stderr);
    const context = vm.createContext({
      process: view, console, Buffer, TextDecoder, TextEncoder, performance, queueMicrotask,
      structuredClone, setTimeout, clearTimeout, setInterval, clearInterval, setImmediate,
    });
    vm.runInContext('globalThis.global = globalThis', context);
    const own = new Map([['process', view], ['console', console]]);
    const module = {exports: {}};
    const require = (name) => own.get(name.replace(/^node:/, '')) ?? requireReal(name);
    require.main = module;
    script.runInContext(context).call(
        module.exports, module.exports, require, module, file, path.dirname(file));
  }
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
  fs.writeSync(REPLIES, `${((current?.exitCode ?? 0) & 0xFF) << 8} 0\n`);
  if (fs.readSync(REQUESTS, Buffer.alloc(1)) === 0) return;
  current = new Run();
  setImmediate(() => guarded(() => current.start()));
});
