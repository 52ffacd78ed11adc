/** An order that passes for `fix/retry` in `widgets`. A key set to `undefined` is left out. */
export function order(keys = {}) {
  const usual = {
    repo: "widgets",
    branch: "fix/retry",
    base: "main",
    task: "Cap retries",
    review: "none",
    "cap-usd": 4,
    wall: "1h",
  };
  const entries = Object.entries({ ...usual, ...keys }).filter(([, value]) => value !== undefined);
  return `# ORDER — retry\n\n${entries.map(([key, value]) => `- ${key}: ${value}\n`).join("")}`;
}
