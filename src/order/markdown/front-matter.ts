/** How many lines at the top are YAML front matter, which GitHub shows as a table. */
export function frontMatterLines(lines: string[]): number {
  if (lines[0]?.trimEnd() !== "---") return 0;
  const end = lines.findIndex((line, index) => index > 0 && line.trimEnd() === "---");
  const first = lines.slice(1, Math.max(1, end)).find((line) => !/^\s*(?:#|$)/.test(line));
  return first !== undefined && /^["']?\w[^:]*:(?:\s|$)/.test(first) ? end + 1 : 0;
}
