export const IN_CODE = "in a code block";
export const IN_QUOTE = "in a quote";
export const IN_COMMENT = "in a comment";
export const IN_HTML = "in an HTML block";

const HIDING_ELEMENTS = new Map([
  ...["pre", "code", "tt", "samp", "kbd"].map((name) => [name, IN_CODE] as const),
  ...["blockquote", "q"].map((name) => [name, IN_QUOTE] as const),
  ...["del", "s", "strike", "template", "table"].map((name) => [name, IN_HTML] as const),
  ["details", "in a <details> block"],
]);

/** Follows raw HTML from block to block: a browser renders the Markdown between them inside whatever they left open. */
export class OpenHtml {
  readonly #elements: string[] = [];
  /** The text that ends the comment, tag or attribute value that is open. */
  #awaited: "-->" | ">" | '"' | "'" | undefined;

  /** Where Markdown that came next would stand, unless in plain sight. */
  get where(): string | undefined {
    if (this.#awaited) return this.#awaited === "-->" ? IN_COMMENT : IN_HTML;
    return HIDING_ELEMENTS.get(this.#elements.at(-1) ?? "");
  }

  /** An element that opens inside a list item or a quote ends with it, but a comment or an attribute doesn't. */
  feed(html: string, contained: boolean): void {
    for (const [token, slash, name] of html.matchAll(/<!(?=--)|--!?>|<(\/?)([a-z][a-z\d-]*)|=\s*["']|["'>]/gi)) {
      const last = token.at(-1);
      if (this.#awaited === "-->") {
        if (token.startsWith("--")) this.#awaited = undefined;
      } else if (this.#awaited === ">") {
        if (last === ">") this.#awaited = undefined;
        else if (token.startsWith("=")) this.#awaited = last === '"' ? '"' : "'";
      } else if (this.#awaited) {
        if (last === this.#awaited) this.#awaited = ">";
      } else if (token === "<!") {
        this.#awaited = "-->";
      } else if (name) {
        this.#awaited = ">";
        if (!contained) this.#track(name.toLowerCase(), slash === "/");
      }
    }
  }

  #track(name: string, closes: boolean): void {
    if (!HIDING_ELEMENTS.has(name)) return;
    if (!closes) this.#elements.push(name);
    else if (this.#elements.includes(name)) this.#elements.splice(this.#elements.lastIndexOf(name), 1);
  }
}
