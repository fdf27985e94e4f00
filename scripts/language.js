// Starts a language: copies each English file for translating, and lists the copy wherever the Turkish one is listed.
import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';
import { node, root } from './steps.js';

const LOCALES = 'packages/words/src/index.ts';
const [code = ''] = process.argv.slice(2);
process.chdir(root);
if (!/^[a-z]{2}$/.test(code) || readFileSync(LOCALES, 'utf8').includes(`'${code}'`)) {
  console.error('Name a language that Benchroom lacks by its two letters: node scripts/language.js de');
  process.exit(2);
}

const git = (...args) => execFileSync('git', args, { encoding: 'utf8' }).trim().split('\n');
const renamed = (text) => text.replace(/\btr\b/g, code).replace(/Tr\b/g, code[0].toUpperCase() + code[1]);

/** The imports of Turkish files, the properties named `tr`, and the entry in LOCALES. */
function* turkishIn(node) {
  const isImport = ts.isImportDeclaration(node) && /\btr\.json$/.test(node.moduleSpecifier.text);
  const isProperty = node.parent && ts.isObjectLiteralExpression(node.parent) && node.name?.getText() === 'tr';
  const isListed = node.parent && ts.isArrayLiteralExpression(node.parent) && node.getText() === "'tr'";
  if (isImport || isProperty || isListed) yield { node, separator: isImport ? '\n' : ', ' };
  else for (const child of node.getChildren()) yield* turkishIn(child);
}

for (const file of git('ls-files', '*/en.json', '*.en.json')) copyFileSync(file, file.replace(/en(?=\.json$)/, code));

const listing = [LOCALES, ...git('grep', '-lE', 'tr\\.json|locales\\.tr', '--', '*/src/*.ts', ':!*.test.ts')];
for (const file of listing) {
  let text = readFileSync(file, 'utf8');
  for (const { node, separator } of [...turkishIn(ts.createSourceFile(file, text, 'Latest', true))].reverse())
    text = text.slice(0, node.end) + separator + renamed(node.getText()) + text.slice(node.end);
  writeFileSync(file, text);
}
node(['node_modules/prettier/bin/prettier.cjs', '--write', '--log-level', 'warn', ...listing]);
console.log(`Now translate each file whose name ends in ${code}.json.`);
