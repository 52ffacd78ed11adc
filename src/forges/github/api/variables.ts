/** Collects a query's variables while its text is put together, so that no value is ever written into the text. */
export class Variables {
  readonly values: Record<string, unknown> = {};
  readonly #declarations = ["$owner: String!", "$name: String!"];
  readonly #references = new Map<string, string>();

  /** The reference to use for a value, such as `$v0`. */
  readonly of = (value: unknown, type = "String!"): string => {
    const key = `${type} ${JSON.stringify(value)}`;
    const known = this.#references.get(key);
    if (known) return known;
    const name = `v${this.#references.size}`;
    this.values[name] = value;
    this.#declarations.push(`$${name}: ${type}`);
    this.#references.set(key, `$${name}`);
    return `$${name}`;
  };

  readonly oid = (oid: string): string => this.of(oid, "GitObjectID!");

  /** The whole query, with `inside` selected on the repository and `beside` next to it. */
  query(operation: string, inside: string, beside = ""): string {
    return `query ${operation}(${this.#declarations.join(", ")}) { repository(owner: $owner, name: $name) { ${inside} } ${beside} }`;
  }
}
