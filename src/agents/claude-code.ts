import { quoted } from "../model/finding.ts";
import { eventIn, optionIn, type Agent, type Assignment, type Report } from "./backend.ts";
import { priceOf, totalOf } from "./prices.ts";

interface Usage {
  input_tokens?: number;
  cache_read_input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  output_tokens?: number;
}

interface Message {
  id: string;
  model: string;
  usage?: Usage;
  content?: { type: string; text?: string }[];
}

interface Denial {
  tool_name: string;
  tool_input?: { command?: string; file_path?: string };
}

interface Line {
  type?: string;
  subtype?: string;
  model?: string;
  parent_tool_use_id?: string | null;
  message?: Message;
  api_message_id?: string;
  event?: { type: string; message?: Message; usage?: Usage };
  total_cost_usd?: number;
  modelUsage?: Record<string, { costBasis?: string }>;
  is_error?: boolean;
  result?: string;
  errors?: string[];
  permission_denials?: Denial[];
}

const STREAM = ["-p", "--output-format", "stream-json", "--verbose", "--include-partial-messages"];

/** Claude Code sends the model any file that its prompt names as `@path`. These are the names that can leave the worktree. */
const OUTSIDE_MENTION = /(?<![\w\\])@(?=["/\\~]|[a-z]:|\S{0,4096}\.\.)/gi;

function describeDenial({ tool_name: tool, tool_input: { command, file_path: path } = {} }: Denial): Report["denied"] {
  if (path) return { what: `${tool} on ${quoted(path)}`, args: "--add-dir FOLDER" };
  const program = command && /^[\w./-]+(?=\s|$)/.exec(command)?.[0];
  return { what: command ? quoted(command) : tool, args: `--allowedTools "${program ? `Bash(${program} *)` : tool}"` };
}

function reportOf(result: Line): Report {
  const [denial] = result.permission_denials ?? [];
  const guessed = Object.entries(result.modelUsage ?? {}).find(([, { costBasis }]) => costBasis === "unknown")?.[0];
  return {
    capped: result.subtype === "error_max_budget_usd",
    error: result.is_error ? (result.result ?? result.errors?.join(" ") ?? result.subtype) : undefined,
    denied: denial && describeDenial(denial),
    caveat: guessed && `Claude Code has no price for ${quoted(guessed)}, so the spend is its guess.`,
  };
}

/** It gives dollars only in its result. Until then, and when it is killed without one, its tokens are priced. */
export function claudeCode({ brief, model, capUsd, args }: Assignment): Agent {
  const answers = new Map<string, { model: string; usage: Usage; price?: number }>();
  const said: Report = {};
  let settledUsd: number | undefined;

  function count(id: string | undefined, usage: Usage | undefined, answering?: string): void {
    const known = answers.get(id ?? "");
    const model = known?.model ?? answering;
    // Claude Code words its own errors as answers by the model `<synthetic>`.
    if (!id || !model || model.startsWith("<")) return;
    const output = Math.max(known?.usage.output_tokens ?? 0, usage?.output_tokens ?? 0);
    const all = { ...usage, ...known?.usage, output_tokens: output };
    const [cacheRead, cacheWrite] = [all.cache_read_input_tokens ?? 0, all.cache_creation_input_tokens ?? 0];
    const input = (all.input_tokens ?? 0) + cacheRead + cacheWrite;
    answers.set(id, { model, usage: all, price: priceOf({ model, input, cacheRead, cacheWrite, output }) });
  }

  return {
    program: "claude",
    args: [
      ...STREAM,
      ...(optionIn(args, "--permission-mode") ? [] : ["--permission-mode", "acceptEdits"]),
      ...(model ? [`--model=${model}`] : []),
      ...args,
      ...(capUsd === Infinity ? [] : [`--max-budget-usd=${capUsd}`]),
    ],
    input: brief.replace(OUTSIDE_MENTION, "\\@"),
    capsItself: true,

    hear(text) {
      const line: Line = eventIn(text);
      const { type, event, message = event?.message } = line;
      if (type === "system" && line.subtype === "init") said.model = line.model;
      if (type === "assistant" || event?.type === "message_start") count(message?.id, message?.usage, message?.model);
      if (event?.type === "message_delta") count(line.api_message_id, event.usage);
      if (type === "assistant" && !line.parent_tool_use_id && answers.has(message?.id ?? "")) {
        said.lastMessage = message?.content?.findLast((part) => part.type === "text")?.text ?? said.lastMessage;
      }
      if (type !== "result") return;
      Object.assign(said, reportOf(line));
      if (line.total_cost_usd === undefined) return;
      settledUsd = Math.max(settledUsd ?? 0, line.total_cost_usd);
      answers.clear();
    },

    report() {
      const since = totalOf(Array.from(answers.values(), ({ price }) => price));
      return { ...said, spentUsd: since === undefined ? settledUsd : (settledUsd ?? 0) + since };
    },
  };
}
