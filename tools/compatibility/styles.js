// Finds the features that a stylesheet uses.

import { parse, walk } from "css-tree";
import { mdn } from "./support.js";

/** @import { Use } from "./support.js" */

/** MDN lists some units one by one, and these in groups. */
const UNIT_GROUPS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};
const FUNCTION_HOMES = ["", ".color", ".gradient", ".image", ".basic-shape", ".easing-function"];

/**
 * What is under `@supports` is left out, since a browser that lacks it skips it.
 * @param {string} source
 * @returns {Use[]}
 */
export function featuresOfStyles(source) {
  /** @type {Use[]} */
  const uses = [];
  walk(parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    const line = node.loc?.start.line ?? 0;
    const prefixes = prefixesBeside(this.declaration?.property ?? "", this.block);
    for (const name of namesOf(node, this)) uses.push({ feature: `css.${name}`, line, prefixes });
  });
  return uses;
}

/**
 * @param {any} node
 * @param {import("css-tree").WalkContext} within
 * @returns {string[]} Every name under which MDN might list the node.
 */
function namesOf(node, within) {
  switch (node.type) {
    case "Atrule":
      return [`at-rules.${node.name}`, ...(within.rule ? ["selectors.nesting"] : [])];
    case "Rule":
      return within.rule && within.rule !== node ? ["selectors.nesting"] : [];
    case "NestingSelector":
      return ["selectors.nesting"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`selectors.${node.name}`];
    case "Feature":
      return [`at-rules.${node.kind}.${node.name}`];
    case "FeatureRange":
      return [`at-rules.${node.kind}.range_syntax`];
    case "Value":
      return within.declaration ? [`properties.${within.declaration.property}`] : [];
    case "Identifier":
      return node.name === "from" && within.function
        ? [`types.color.${within.function.name}.relative_syntax`]
        : [`properties.${within.declaration?.property}.${node.name}`];
    case "Function":
      return FUNCTION_HOMES.map((home) => `types${home}.${node.name}`);
    case "Dimension": {
      const group = Object.entries(UNIT_GROUPS).find(([, units]) => units.test(node.unit));
      return [`types.length.${group?.[0] ?? node.unit}`];
    }
    default:
      return [];
  }
}

/**
 * The vendor prefixes with which a block also declares a property.
 * @param {string} property
 * @param {import("css-tree").Block | null} block
 */
function prefixesBeside(property, block) {
  if (!block || !(property in mdn.css.properties)) return [];
  return ["-webkit-", "-moz-"].filter((prefix) =>
    block.children.some((each) => "property" in each && each.property === prefix + property),
  );
}
