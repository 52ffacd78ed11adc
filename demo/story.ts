import { execFile } from "node:child_process";
import { promisify } from "node:util";
import colors from "picocolors";

export const REPOSITORY = "acme/mail-relay";
export const BRANCH = "fix/retry-budget";
export const ORDER_PATH = `.orders/${BRANCH}.md`;
export const POLICY = "order:\n  coordinators: [coordinator]\ntitle: sync\n";
export const BEFORE = { "src/send.ts": "export const tries = Infinity;\n" };
export const WORK = { "src/send.ts": "export const tries = 3;\n" };

/** The steps that both demos take. */
export const STEPS = {
  open: `An agent opens a pull request. Its order has no "base".`,
  mend: "The agent adds the base. No coordinator has signed the order, so it is still held.",
  sign: `The coordinator reads the order and signs it. "review: named" still owes a verdict.`,
  approve: "A reviewer approves.",
  audit: "Anyone can audit it later.",
};

export function order(base?: string): string {
  return `# ORDER — retry-budget

- repo: mail-relay
- branch: ${BRANCH}
${base ? `- base: ${base}\n` : ""}- task: Stop retrying a send after three failures
- reason: one bad address keeps a worker busy for hours
- model: big-1
- backend: codex
- cap-usd: 4
- wall: 60m
- review: named
`;
}

let steps = 0;

export function step(text: string): void {
  console.log(`\n${colors.bold(`${++steps}. ${text}`)}\n`);
}

export function show(text: string): void {
  console.log(text.trimEnd().replace(/^(?=.)/gm, "    "));
}

/** Shows the gate's answer: a line in the colour of its state, and its Markdown as plain text. */
export function showAnswer(state: string | null | undefined, line: string, markdown: string): void {
  const paint = state === "success" ? colors.green : state === "failure" ? colors.red : colors.yellow;
  show(paint(line));
  show(`\n${markdown.replace(/\[(`[\w-]+`)\]\(<.*?>\)/g, "$1").replace(/\*\*|\\$|<!--.*?-->\n*/gm, "")}`);
}

export function showRefusedMerge(forge: string, reason: string): void {
  show(`\n${colors.red(`The agent tries to merge, and ${forge} refuses:`)} ${reason}`);
}

/** Runs the command as an account, and shows what it prints. */
export async function showCommand(cli: string, account: string, env: NodeJS.ProcessEnv, args: string[]): Promise<void> {
  show(colors.dim(`${account}$ ordergate ${args.join(" ")}`));
  show((await promisify(execFile)(process.execPath, [cli, ...args], { env })).stdout);
}
