import { appendFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { claudeCode } from "../../src/agents/claude-code.ts";
import { codex } from "../../src/agents/codex.ts";
import { scratch } from "../support/run.ts";

const ASSIGNMENT = { brief: "", capUsd: Infinity, args: [] };

test("Claude Code's tokens are priced once for each answer, until its result gives the cost", () => {
  const agent = claudeCode(ASSIGNMENT);
  const hear = (line) => agent.hear(JSON.stringify(line));
  const usage = { input_tokens: 10_000, cache_read_input_tokens: 100_000, output_tokens: 1 };
  const answer = { type: "assistant", message: { id: "a", model: "claude-sonnet-4-5", usage } };
  hear(answer);
  hear({
    type: "stream_event",
    api_message_id: "a",
    event: { type: "message_delta", usage: { output_tokens: 10_000 } },
  });
  hear(answer);
  agent.hear("not JSON");
  expect(agent.report().spentUsd).toBeCloseTo(0.03 + 0.03 + 0.15);
  hear({ type: "assistant", message: { id: "b", model: "unheard-of", usage } });
  expect(agent.report().spentUsd).toBeUndefined();
  hear({ type: "result", total_cost_usd: 0.5 });
  expect(agent.report().spentUsd).toBe(0.5);
});

test("Codex's spend takes in its subagents' files, and no other session's", () => {
  process.env.CODEX_HOME = scratch();
  const now = new Date();
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, "0"));
  const folder = join(process.env.CODEX_HOME, "sessions", ...day);
  const agent = codex({ ...ASSIGNMENT, model: "gpt-5" });
  mkdirSync(folder, { recursive: true });
  const append = (thread, text) => appendFileSync(join(folder, `rollout-${thread}.jsonl`), text);
  const usage = { input_tokens: 100_000, cached_input_tokens: 80_000, output_tokens: 10_000 };
  const record = (session_id, response_id, model = "gpt-5") =>
    `${JSON.stringify({ type: "token_usage_record", payload: { session_id, response_id, model, usage } })}\n`;
  const each = 0.025 + 0.01 + 0.1;

  agent.hear(JSON.stringify({ type: "thread.started", thread_id: "parent" }));
  append("parent", record("parent", "1"));
  append("stranger", record("stranger", "2"));
  append("child", record("parent", "3").slice(0, 50));
  expect(agent.report().spentUsd).toBeCloseTo(each);
  append("child", record("parent", "3").slice(50));
  expect(agent.report().spentUsd).toBeCloseTo(2 * each);
  append("child", record("parent", "4", "unheard-of"));
  expect(agent.report()).toMatchObject({ spentUsd: undefined, unmetered: expect.stringContaining("unheard-of") });
});
