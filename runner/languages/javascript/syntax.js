// Prints the syntax of the program on standard input, as runner/syntax/syntax.h describes it.
// It needs --expose-internals, for the parser that Node itself uses.
'use strict';

const acorn = require('internal/deps/acorn/acorn/dist/acorn');
const fs = require('fs');

const KINDS = [
  [/^Expression/, 'simple'],
  [/^Variable/, 'declaration'],
  [/^(Return|Break|Continue|Throw)/, 'jump'],
  [/^(If|Switch|Try|Block)/, 'branch'],
  [/^(For|While|DoWhile)/, 'loop'],
  [/^(Function|Class|Method)/, 'definition'],
];
const ORDERINGS = ['<', '<=', '>', '>='];
const TESTS = [...ORDERINGS, '==', '!=', '===', '!==', '&&', '||', '!'];

const source = fs.readFileSync(0, 'utf8');
const rows = [];

function show(kind, start, end, name = '') {
  const bytesBefore = (place) => Buffer.byteLength(source.slice(0, place));
  rows.push(`${kind} ${bytesBefore(start)} ${bytesBefore(end)} ${name}\n`);
}

const isFunction = (node) => /Function/.test(node.type);
const isLoop = (node) => /^(For|While|DoWhile)/.test(node.type);
const isTest = (node) => TESTS.includes(node.operator);
const isCounted = (loop) => /^For(In|Of)/.test(loop.type) ||
  (loop.update && ORDERINGS.includes(loop.test?.operator));

function kindOf(statement) {
  if (statement.type === 'LabeledStatement') return kindOf(statement.body);
  if (statement.directive) return 'other';
  return KINDS.find(([pattern]) => pattern.test(statement.type))?.[1] ?? 'other';
}

function showStatements(statements) {
  for (const statement of statements) show(kindOf(statement), statement.start, statement.end);
}

function showBlocks(node, parent) {
  if (node.type === 'Program') showStatements(node.body);
  if (node.type === 'BlockStatement' || node.type === 'ClassBody') {
    const kind = isFunction(parent) ? 'body' : 'block';
    show(node.type === 'ClassBody' ? 'members' : kind, node.start + 1, node.end - 1);
    showStatements(node.body);
  }
  if (node.type === 'SwitchCase' && node.consequent.length > 0) {
    show('block', node.consequent[0].start, node.end);
    showStatements(node.consequent);
  }
  if (!isLoop(node) && node.type !== 'IfStatement') return;
  for (const body of [node.body, node.consequent, node.alternate]) {
    if (!body || body.type === 'BlockStatement') continue;
    show('single', body.start, body.end);
    showStatements([body]);
  }
}

// The names that a parameter or a declaration binds, also those within `[a, b]` or `{a, b}`.
function namesIn(pattern) {
  if (!pattern) return [];
  if (pattern.type === 'Identifier') return [pattern.name];
  const parts = pattern.elements ?? pattern.properties ?? [pattern.left ?? pattern.value ?? pattern.argument];
  return parts.flatMap(namesIn);
}

function showVariables(node, ancestors) {
  if (isFunction(node)) {
    for (const name of node.params.flatMap(namesIn)) show('variable', node.start, node.end, name);
  }
  if (node.type !== 'VariableDeclaration') return;
  const bounds = (outer) => isFunction(outer) || (node.kind !== 'var' && /^(Block|For|SwitchStatement)/.test(outer.type));
  const scope = ancestors.find(bounds);
  for (const {id, end} of node.declarations) {
    // A function may use a variable of the file that is declared below it.
    for (const name of namesIn(id)) show('variable', scope ? end : 0, scope?.end ?? source.length, name);
  }
}

// `ancestors` has the parent first.
function visit(node, ancestors) {
  const parent = ancestors[0];
  showBlocks(node, parent);
  showVariables(node, ancestors);
  if (parent?.test === node && (isLoop(parent) || parent.type === 'IfStatement')) {
    show('condition', node.start, node.end);
  } else if (isTest(node) && !isTest(parent)) {
    show('test', node.start, node.end);
  }
  if (isLoop(node) && !isCounted(node) && node.body.type === 'BlockStatement') {
    show('round', node.start, node.body.start + 1);
  } else if (node.type === 'WhileStatement') {
    show('round', node.start, source.indexOf('(', node.start) + 1);
  }
  for (const child of Object.values(node).flat()) {
    if (child?.type) visit(child, [node, ...ancestors]);
  }
}

show('block', 0, source.length);
visit(acorn.parse(source, {
  ecmaVersion: 'latest',
  allowHashBang: true,
  allowReturnOutsideFunction: true,
  allowImportExportEverywhere: true,
  allowAwaitOutsideFunction: true,
}), []);
process.stdout.write(rows.join(''));
