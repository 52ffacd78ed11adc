import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../src", import.meta.url));

const RULES = ["model/", "order/", "policy/", "gate/"];
const CORE = [...RULES, "report/", "platform/"];
const HOST = [...CORE, "engine/", "forges/pick-platform.ts"];
const ADAPTER = [...CORE, "forges/git/", "forges/http.ts"];

/** What each part of `src/` may import besides itself. The first entry that starts a file's path is its part. */
const MAY_IMPORT = {
  "model/": [],
  "order/": ["model/"],
  "policy/": ["model/", "order/"],
  "gate/": RULES,
  "report/": RULES,
  "platform/": ["model/"],
  "engine/": CORE,
  "forges/git/": CORE,
  "forges/github/": ADAPTER,
  "forges/gitea/": ADAPTER,
  "forges/pick-platform.ts": [...CORE, "forges/"],
  "forges/http.ts": ["model/"],
  "agents/": ["model/"],
  "server/": HOST,
  "action/": [...HOST, "forges/github/"],
  "cli/": [...HOST, "forges/git/", "agents/", "server/serve.ts"],
  "index.ts": HOST,
};

/** The parts that may import each kind of package. */
const PACKAGES = [
  { name: /^(@octokit\/|@probot\/|probot$)/, parts: ["forges/github/", "action/"] },
  { name: /^@actions\//, parts: ["action/"] },
  {
    name: /^(node:(fs|https?|net|child_process)|undici)\b/,
    parts: ["forges/", "agents/", "server/", "action/", "cli/"],
  },
];

const inSource = (path) => relative(SOURCE, path).replaceAll(sep, "/");
const isIn = (parts, path) => parts.some((part) => path.startsWith(part));

function isAllowed(filename, specifier) {
  const file = inSource(filename);
  if (!specifier.startsWith("."))
    return PACKAGES.every(({ name, parts }) => !name.test(specifier) || isIn(parts, file));
  const part = Object.keys(MAY_IMPORT).find((start) => file.startsWith(start));
  const target = inSource(resolve(dirname(filename), specifier));
  return part !== undefined && isIn([part, "../package.json", "../types/", ...MAY_IMPORT[part]], target);
}

/** An ESLint rule that keeps imports pointing one way, dynamic ones and those of types included. */
export const importDirection = {
  create: (context) => ({
    "ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration, TSImportType"({ source }) {
      if (typeof source?.value !== "string" || isAllowed(context.filename, source.value)) return;
      context.report({ node: source, message: `This part may not import ${source.value}. See docs/architecture.md.` });
    },
  }),
};
