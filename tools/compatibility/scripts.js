// Finds the features that scripts use. TypeScript says which built-in each name refers to, so a
// method of ours is not taken for the browser's of the same name.

import { readFileSync } from "node:fs";
import { ScriptTarget, SyntaxKind } from "typescript/ast";
import { API } from "typescript/sync";
import { lookUp } from "./support.js";

/** @import { Use } from "./support.js" */

const OPTIONS = { allowJs: true, target: ScriptTarget.ESNext, types: [] };
const BUILT_IN = /[/\\]lib\.[\w.]+\.d\.ts$/;
const EVENT_TARGETS = ["Element", "HTMLElement", "Document", "Window"];
const REGEXP_SYNTAX = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.builtins.RegExp.unicodeSets": /\/\w*v\w*$/,
};
/** @type {Record<number, string>} */
const SYNTAX = {
  [SyntaxKind.ClassStaticBlockDeclaration]: "javascript.classes.static.initialization_blocks",
  [SyntaxKind.ImportAttributes]: "javascript.statements.import.import_attributes",
};

/**
 * @param {string[]} files Absolute paths.
 * @returns {Map<string, Use[]>} By file.
 */
export function featuresOfScripts(files) {
  const api = new API();
  try {
    const program = api.createProgram(files, OPTIONS);
    const { checker } = program.getProject();
    const dom = program.getSourceFileNames().find((name) => name.endsWith("lib.dom.d.ts"));
    const owners = mixinOwners(readFileSync(String(dom), "utf8"));
    return new Map(
      files.map((file) => [file, usesIn(program.getSourceFile(file), checker, owners)]),
    );
  } finally {
    api.close();
  }
}

/**
 * MDN lists the members of a mixin, such as ARIAMixin, under an interface that includes it.
 * @param {string} declarations
 */
function mixinOwners(declarations) {
  /** @type {Map<string, string>} */
  const owners = new Map();
  for (const [, owner, bases] of declarations.matchAll(/^interface (\w+) extends (.+) \{/gm)) {
    for (const base of bases.split(", ")) {
      if (!lookUp(`api.${base}`) && !owners.has(base)) owners.set(base, owner);
    }
  }
  return owners;
}

/**
 * @param {any} source
 * @param {any} checker
 * @param {Map<string, string>} owners
 */
function usesIn(source, checker, owners) {
  /** @type {any[]} */
  const nodes = [source];
  for (const node of nodes) node.forEachChild((/** @type {any} */ child) => void nodes.push(child));
  const names = nodes.filter(({ kind }) => kind === SyntaxKind.Identifier);
  const symbols = checker.getSymbolAtLocation(names);
  const found = [
    ...nodes.map((node) => [node, syntaxOf(node)]),
    ...names.map((node, index) => [node, builtInsOf(node, symbols[index], owners, checker)]),
  ];
  return found.flatMap(([node, features]) =>
    features.map((/** @type {string} */ feature) => {
      const { line } = source.getLineAndCharacterOfPosition(node.getStart());
      return { feature, line: line + 1 };
    }),
  );
}

/** @param {any} node */
function syntaxOf(node) {
  if (node.kind === SyntaxKind.RegularExpressionLiteral) {
    return Object.entries(REGEXP_SYNTAX).flatMap(([name, mark]) =>
      mark.test(node.text) ? name : [],
    );
  }
  const callee =
    node.kind === SyntaxKind.CallExpression && (node.expression.name ?? node.expression);
  if (callee?.text === "addEventListener") {
    const events = EVENT_TARGETS.map((target) => `api.${target}.${node.arguments[0].text}_event`);
    return events.filter(lookUp).slice(0, 1);
  }
  return node.kind in SYNTAX ? [SYNTAX[node.kind]] : [];
}

/**
 * Every name under which MDN might list what an identifier refers to.
 * @param {any} node
 * @param {any} symbol
 * @param {Map<string, string>} owners
 * @param {any} checker
 */
function builtInsOf(node, symbol, owners, checker) {
  if (!BUILT_IN.test(symbol?.declarations[0]?.path ?? "")) return [];
  const name = node.text;
  const parent = symbol.getParent()?.name;
  const object = node.parent.name === node ? node.parent.expression?.text : undefined;
  if (!parent && !object)
    return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  if (owners.has(parent) && node.parent.expression) {
    // Two interfaces can share a mixin and differ in support, as Request and Response do in `body`.
    const receiver = checker.getTypeAtLocation(node.parent.expression)?.getSymbol()?.name;
    if (lookUp(`api.${receiver}.${name}`)) return [`api.${receiver}.${name}`];
  }
  const owner = owners.get(parent) ?? parent?.replace(/^Readonly|Constructor$/, "");
  return [
    `api.${owner}.${name}`,
    `api.${object}.${name}_static`,
    `javascript.builtins.${owner === "IteratorObject" ? "Iterator" : owner}.${name}`,
  ];
}
