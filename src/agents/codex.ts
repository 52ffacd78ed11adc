import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { quoted } from "../model/finding.ts";
import { eventIn, optionIn, type Agent, type Assignment, type Report } from "./backend.ts";
import { priceOf, totalOf } from "./prices.ts";

interface Usage {
  input_tokens: number;
  cached_input_tokens?: number;
  cache_write_input_tokens?: number;
  output_tokens: number;
}

interface Line {
  type?: string;
  thread_id?: string;
  item?: { type: string; text?: string };
  error?: { message: string };
  payload?: { session_id?: string; response_id?: string; model?: string; usage?: Usage; output?: unknown };
}

/** As a setting, the sandbox gives way to a `--sandbox` among the user's arguments. */
const STREAM = ["exec", "--json", "-c", 'sandbox_mode="workspace-write"'];

/** What a tool prints when the sandbox stops it. Codex's own stream leaves such commands out. */
const DENIALS: [sign: RegExp, denied: Report["denied"]][] = [
  [
    /Read-only file system|Operation not permitted|rejected by user approval settings|outside of the project/i,
    { what: "a write outside the worktree's files", args: "--add-dir FOLDER" },
  ],
  [
    /Could not resolve host|Network is unreachable|EAI_AGAIN|ENOTFOUND|failure in name resolution/i,
    { what: "the network", args: "-c sandbox_workspace_write.network_access=true" },
  ],
  [/approval is not supported|require_escalated|bwrap:/i, { what: "a command", args: "--sandbox danger-full-access" }],
];

function dayFolder(): string {
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0"));
  return join(process.env.CODEX_HOME || join(homedir(), ".codex"), "sessions", ...day);
}

/** Follows the session files that appear from this moment. Each call gives the whole lines that they have gained. */
function followSessions(): () => { file: string; line: string }[] {
  const folders = new Set<string>();
  const listed = (): string[] =>
    [...folders.add(dayFolder())]
      .filter(existsSync)
      .flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const offsets = new Map(listed().map((file) => [file, Infinity]));
  return () =>
    listed().flatMap((file) => {
      const offset = offsets.get(file) ?? 0;
      if (!file.endsWith(".jsonl") || (statSync(file, { throwIfNoEntry: false })?.size ?? 0) <= offset) return [];
      const bytes = readFileSync(file);
      const whole = bytes.subarray(offset, bytes.lastIndexOf("\n") + 1);
      offsets.set(file, offset + whole.length);
      return Array.from(whole.toString().split("\n"), (line) => ({ file, line }));
    });
}

function unpriced(model: string | undefined): string | undefined {
  if (model === undefined) return "The order names no model, so Codex's tokens can't be priced.";
  return priceOf({ model, input: 1, output: 1 }) === undefined ? `No price is known for ${quoted(model)}.` : undefined;
}

/** Its stream has no usage until the end, and none of a subagent's, so the meter reads the session files. */
export function codex({ brief, model: ordered, args }: Assignment): Agent {
  const asked = optionIn(args, "-m", "--model");
  const said: Report = {
    unmetered: args.includes("--ephemeral") ? "With --ephemeral, Codex records no usage." : unpriced(asked ?? ordered),
  };
  const prices = new Map<string | number, number | undefined>();
  const gained = followSessions();
  let thread: string | undefined;
  let answered = false;

  function readSessions(session: string): void {
    for (const { file, line } of gained()) {
      if (!/"(?:token_usage_record|\w+_call_output)"/.test(line)) continue;
      const { type, payload: { session_id, response_id, model = "", usage, output } = {} }: Line = eventIn(line);
      const isOwn = file.includes(session);
      if (isOwn && output) said.denied ??= DENIALS.find(([sign]) => sign.test(JSON.stringify(output)))?.[1];
      if (type !== "token_usage_record" || session_id !== session || !usage) continue;
      const { input_tokens: input, cached_input_tokens: cacheRead, cache_write_input_tokens: cacheWrite } = usage;
      const price = priceOf({ model, input, cacheRead, cacheWrite, output: usage.output_tokens });
      const id = response_id || prices.size;
      prices.set(id, price && Math.max(price, prices.get(id) ?? 0));
      if (isOwn) said.model = model;
      if (price === undefined) said.unmetered ??= unpriced(model);
    }
  }

  return {
    program: "codex",
    args: [...STREAM, ...(ordered && !asked ? [`--model=${ordered}`] : []), ...args],
    input: brief,

    hear(text) {
      const { type, thread_id, item, error }: Line = eventIn(text);
      if (type === "thread.started") thread = thread_id;
      if (type === "turn.failed") said.error = error?.message;
      if (item?.type === "agent_message") said.lastMessage = item.text;
      answered ||= type === "turn.completed";
    },

    report() {
      if (thread) readSessions(thread);
      const unseen = answered && prices.size === 0;
      if (unseen) said.caveat = "Codex's session file showed no usage, so the spend is unknown.";
      return { ...said, spentUsd: unseen ? undefined : totalOf(prices.values()) };
    },
  };
}
