// Runs the text that it is given as its choice; see Variants in runner/languages.h.
'use strict';

const choice = require('fs').readFileSync('/dev/fd/5', 'utf8');
const end = choice.indexOf('\n');
let fuel = Number(choice.slice(0, end));

function tick(line) {
  if (--fuel <= 0) throw new Error(`snakecheck: out of fuel on line ${line}`);
  return true;
}

const names = {exports, require, module, __filename, __dirname, process, console, snakecheck_tick: tick};
// Two functions, so that the text may declare any of those names again.
new Function(...Object.keys(names), `(function () {${choice.slice(end + 1).replace(/^#!/, '//')}\n})();`)(
    ...Object.values(names));
