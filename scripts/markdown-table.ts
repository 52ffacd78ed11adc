/** Prettier aligns it afterwards. */
export function markdownTable(heading: string[], rows: string[][]): string {
  const lines = [heading, heading.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`).join("\n");
}

/** Text that was written for a terminal or an editor, as Markdown. Its code spans are kept. */
export function plainText(text: string): string {
  return text.replace(/`[^`]*`|[<*[\\]|\b_/g, (match) => (match.length > 1 ? match : `\\${match}`));
}
