/** JSON has no raw control character, so no value can hold this. */
const MARK = "\u0001";

/** Stands for a value in a selection. It is sent as a variable, so no value is ever in the text that GitHub reads. */
export function variable(value: unknown, type = "String!"): string {
  return `${MARK}${JSON.stringify({ type, value })}${MARK}`;
}

/** A query's text and variables. A selection may also use `$owner` and `$name`, which are the repository's. */
export function bind(operation: string, selection: string): { text: string; values: Record<string, unknown> } {
  const values: Record<string, unknown> = {};
  const declarations: string[] = [];
  const names = new Map<string, string>();
  function nameOf(marked: string): string {
    if (!names.has(marked)) {
      const { type, value } = JSON.parse(marked) as { type: string; value: unknown };
      const name = `v${names.size}`;
      names.set(marked, name);
      values[name] = value;
      declarations.push(`$${name}: ${type}`);
    }
    return `$${names.get(marked)}`;
  }
  const body = selection
    .split(MARK)
    .map((piece, index) => (index % 2 === 0 ? piece : nameOf(piece)))
    .join("");
  if (body.includes("$owner")) declarations.unshift("$owner: String!", "$name: String!");
  const parameters = declarations.length > 0 ? `(${declarations.join(", ")})` : "";
  return { text: `query ${operation}${parameters} { ${body} }`, values };
}

export function onObject(oid: string, fields: string): string {
  return `object(oid: ${variable(oid, "GitObjectID!")}) { ${fields} }`;
}

export function onCommit(oid: string, fields: string): string {
  return onObject(oid, `... on Commit { ${fields} }`);
}

export function onPull(number: number | undefined, fields: string): string {
  return `pullRequest(number: ${variable(number, "Int!")}) { ${fields} }`;
}

/** Of a commit: what stands at each path, under a numbered alias. The empty path is its tree, which has only an id. */
export function atPaths(alias: string, paths: string[], fields: string): string {
  const at = (path: string): string => (path === "" ? "tree { oid }" : `file(path: ${variable(path)}) { ${fields} }`);
  return paths.map((path, index) => `${alias}${index}: ${at(path)}`).join(" ");
}

export type AtPaths<Alias extends string, T> = Record<`${Alias}${number}`, T | null>;

/** What `atPaths` found. A path at which nothing stands is left out. */
export function byPath<Alias extends string, Node extends AtPaths<Alias, unknown>>(
  alias: Alias,
  paths: string[],
  node: Node | undefined,
): Map<string, NonNullable<Node[`${Alias}${number}`]>> {
  const found = paths.map((path, index) => [path, node?.[`${alias}${index}`]] as const);
  return new Map(found.flatMap(([path, one]) => (one ? [[path, one]] : [])));
}
