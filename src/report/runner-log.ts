/**
 * Text for a job's log. The runner obeys `::name` at a line's start and `##[name]` anywhere, and may overlook invisible
 * characters when it compares, so both are broken up with a visible one.
 */
export function runnerLog(text: string): string {
  return text
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line) => (/^[^!-~]*:/.test(line) ? `|${line}` : line).replace(/#(?=[^ -~]*\[)/g, "# "))
    .join("\n");
}
