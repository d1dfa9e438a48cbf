// Prints what the style sheets and scripts among the arguments use, as pairs of a kind and a name.
const { readFileSync } = require("fs");
const acorn = require("acorn");
const css = require("css-tree");

// The newest edition whose syntax all supported browsers read. Anything later is an error.
const EDITION = 2022;

function inSheet(source, use) {
  const onParseError = (error) => {
    throw error;
  };
  css.walk(css.parse(source, { parseCustomProperty: true, onParseError }), function (node) {
    const { type, name } = node;
    if (type === "Atrule") use("at-rule", name);
    if (type === "Feature") use("media", name);
    if (type === "FeatureRange") use("media", "range_syntax");
    if (type === "Rule" && this.rule) use("selector", "nesting");
    if (type.startsWith("Pseudo")) use("selector", name);
    if (type === "Function") use("type", name);
    if (type === "Dimension") use("unit", node.unit);
    if (type === "Identifier" && this.declaration)
      use("property", `${this.declaration.property}.${name}`);
    if (type === "Declaration") {
      const prefixed = (other) => other.property === `-webkit-${node.property}`;
      use(this.block?.children.some(prefixed) ? "prefixed" : "property", node.property);
    }
  });
}

function inScript(source, use) {
  let before;
  const onToken = ({ type, value }) => {
    if (type.label === "name") use([".", "?."].includes(before) ? "member" : "global", value);
    if (type.label === "string") use("event", value);
    before = type.label;
  };
  acorn.parse(source, { ecmaVersion: EDITION, sourceType: "module", onToken });
}

const found = {};
for (const file of process.argv.slice(2)) {
  const names = (found[file] = []);
  const read = file.endsWith(".css") ? inSheet : inScript;
  read(readFileSync(file, "utf8"), (...pair) => names.push(pair));
}
console.log(JSON.stringify(found));
