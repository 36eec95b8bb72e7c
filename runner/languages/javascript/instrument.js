// Writes traced.cjs, a solution with calls to probes.js on the same lines, and prints its sites.
// It needs --expose-internals, for the parser that Node itself uses.
'use strict';

const acorn = require('internal/deps/acorn/acorn/dist/acorn');
const fs = require('fs');

const COMPARISONS = new Set(['<', '<=', '>', '>=', '==', '!=', '===', '!==']);
const source = fs.readFileSync(process.argv[2], 'utf8');
const changes = [];
let sites = 0;

function siteAt(node) {
  console.log(`${sites} ${node.loc.start.line}`);
  return sites++;
}

function put(start, text, end = start) {
  changes.push({start, end, text});
}

function visitStatement(node, braces) {
  const counts = !node.directive && !/^(Block|Function|Empty)/.test(node.type);
  if (braces) put(node.start, '{');
  if (counts) put(node.start, `snakecheck.compare(${siteAt(node)}, 0, 0);`);
  visit(node);
  if (braces) put(node.end, '}');
}

function visitComparison(node) {
  put(node.start, `(snakecheck.compare(${siteAt(node)}, `);
  visit(node.left);
  put(node.left.end, `,${source.slice(node.left.end, node.right.start).replace(/[^\n]/g, '')}`, node.right.start);
  visit(node.right);
  put(node.end, `), snakecheck.left ${node.operator} snakecheck.right)`);
}

function visit(node) {
  if (node.type === 'BinaryExpression' && COMPARISONS.has(node.operator)) return visitComparison(node);
  const ownSite = sites - 1;
  const branches = /^(If|For|While|DoWhile)/.test(node.type);
  for (const [key, value] of Object.entries(node)) {
    const isBody = ['body', 'consequent', 'alternate'].includes(key) && node.type !== 'ClassBody';
    for (const child of [value].flat().filter((one) => one?.type)) {
      if (isBody && (branches || Array.isArray(value))) {
        const firstSite = sites;
        visitStatement(child, branches);
        if (node.type === 'IfStatement' && key === 'consequent' && sites > firstSite) {
          console.log(`branch ${node.loc.start.line} ${ownSite} ${firstSite}`);
        }
      } else {
        visit(child);
      }
    }
  }
  if (node.type === 'IfStatement' && !node.alternate) {
    put(node.end, `else snakecheck.compare(${siteAt(node)}, 0, 0);`);
  }
}

visit(acorn.parse(source, {
  ecmaVersion: 'latest', locations: true, preserveParens: true, allowReturnOutsideFunction: true,
}));
let traced = '';
let done = 0;
for (const {start, end, text} of changes.sort((a, b) => a.start - b.start)) {
  traced += source.slice(done, start) + text;
  done = end;
}
fs.writeFileSync('traced.cjs', traced + source.slice(done));
