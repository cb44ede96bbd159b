// Holds the JavaScript and CSS under a folder to what Safari 15 and Chrome 90 have.
// Built-in objects are held by tsconfig.json's `lib`.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import postcss from "postcss";

const require = createRequire(import.meta.url);
const { css, api } = require("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 15, chrome: 90 };
/** What is harmless where it is missing, because an older browser has it under a prefix or needs none. */
const HARMLESS = new Set(["user-select", "text-size-adjust", "outline", "cursor", "backface-visibility"]);
const ELEMENT_INTERFACES = ["Element", "HTMLElement", "Document", "Navigator", "Window", "Crypto"];

/** Whether the data knows this feature, and one of the oldest browsers lacks it. */
function tooNew(feature) {
  const support = feature?.__compat?.support;
  const has = ([browser, oldest]) =>
    [support[browser]].flat().some((entry) => {
      const since = Number.parseFloat(String(entry?.version_added).replace("≤", ""));
      return since <= oldest && !entry.prefix && !entry.flags && !entry.alternative_name;
    });
  return Boolean(support) && !Object.entries(OLDEST).every(has);
}

function* styleFaults(text) {
  const nodes = [];
  postcss.parse(text).walk((node) => void nodes.push(node));
  for (const node of nodes) {
    const fault = (what) => ({ line: node.source.start.line, message: `${what} is too new` });
    if (node.type === "atrule" && tooNew(css["at-rules"][node.name])) yield fault(`@${node.name}`);
    if (node.type === "atrule" && /[<>]/.test(node.params)) yield fault("a range in a query");
    if (node.type === "rule" && node.parent.type === "rule") yield fault("nesting");
    for (const [, name] of node.selector?.matchAll(/:([a-z][a-z-]*)/g) ?? []) {
      if (tooNew(css.selectors[name])) yield fault(`:${name}`);
    }
    if (node.type !== "decl" || node.prop.startsWith("-") || HARMLESS.has(node.prop)) continue;
    const property = css.properties[node.prop];
    if (tooNew(property) || tooNew(property?.[node.value])) yield fault(`${node.prop}: ${node.value}`);
    if (/\d([dsl]v[hwib]|cq[whib]|cqm(in|ax)|r?lh)\b/.test(node.value))
      yield fault(`a unit in ${node.value}`);
    for (const [, name] of node.value.matchAll(/([a-z-]+)\(/g)) {
      if (tooNew(css.types[name] ?? css.types.color[name])) yield fault(`${name}()`);
    }
  }
}

/** Without types, a member is known only by a name that no older interface shares. */
function newMembers() {
  const everywhere = (name) => Object.values(api).every((members) => !members[name] || tooNew(members[name]));
  const names = ELEMENT_INTERFACES.flatMap((name) => Object.keys(api[name]));
  return [...new Set(names)].filter((name) => /^[a-z]+[A-Z]|^inert$/.test(name) && everywhere(name));
}

const scriptRules = {
  languageOptions: { ecmaVersion: 2021, sourceType: "module" },
  plugins: { compat },
  settings: { lintAllEsApis: true, browsers: ["ios_saf 15", "chrome 90"] },
  rules: {
    "compat/compat": "error",
    "no-restricted-properties": ["error", ...newMembers().map((property) => ({ property }))],
    "no-restricted-globals": ["error", "structuredClone", "requestIdleCallback"],
  },
};

const folder = process.argv[2];
// Only the pocket edition loads pocket/, and its Python needs a newer browser anyway.
const files = readdirSync(folder, { recursive: true }).filter((name) =>
  /^(?!pocket).*\.(js|css)$/.test(name),
);
let faults = 0;
for (const name of files) {
  const text = readFileSync(join(folder, name), "utf8");
  for (const { line, message } of name.endsWith(".css")
    ? styleFaults(text)
    : new Linter().verify(text, scriptRules)) {
    console.log(`${join(folder, name)}:${line}: ${message}`);
    faults++;
  }
}
console.log(`${files.length} files, ${faults} uses of what Safari 15 or Chrome 90 lacks`);
process.exitCode = faults || !files.length ? 1 : 0;
