import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";

/** One answer of the model. With none of `run`, `write`, `say` and `status`, it never comes. */
export interface Answer {
  /** A shell command for the agent to run. */
  run?: string;
  /** A file for Claude Code's own tool to write. */
  write?: { path: string; content: string };
  say?: string;
  /** A refusal, which every retry gets too. */
  status?: number;
  input?: number;
  output?: number;
}

export interface ModelApi {
  /** The body of each request, as it was sent. */
  requests: string[];
  /** What points both agents at this server, with `home` as their home. */
  env(home: string): Record<string, string>;
  close(): Promise<void>;
}

type Event = { type: string } & Record<string, unknown>;

function messagesEvents({ run, write, say, input = 1000, output = 100 }: Answer, id: number, model: string): Event[] {
  const tool = write
    ? { name: "Write", input: { file_path: write.path, content: write.content } }
    : run !== undefined && { name: "Bash", input: { command: run } };
  const block = tool ? { type: "tool_use", id: `toolu_${id}`, name: tool.name, input: {} } : { type: "text", text: "" };
  const delta = tool
    ? { type: "input_json_delta", partial_json: JSON.stringify(tool.input) }
    : { type: "text_delta", text: say };
  const usage = { input_tokens: input, output_tokens: 1 };
  return [
    {
      type: "message_start",
      message: { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage },
    },
    { type: "content_block_start", index: 0, content_block: block },
    { type: "content_block_delta", index: 0, delta },
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage: { output_tokens: output } },
    { type: "message_stop" },
  ];
}

function responsesEvents({ run, say, input = 1000, output = 100 }: Answer, id: number): Event[] {
  const item =
    run === undefined
      ? { type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text: say }] }
      : { type: "function_call", call_id: `call_${id}`, name: "exec_command", arguments: JSON.stringify({ cmd: run }) };
  const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
  return [
    { type: "response.created", response: { id: `resp_${id}` } },
    { type: "response.output_item.done", item },
    { type: "response.completed", response: { id: `resp_${id}`, usage } },
  ];
}

function codexSettings(url: string): string {
  return `model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false

[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
env_key = "MOCK_API_KEY"
wire_api = "responses"
`;
}

/** A model on loopback for Claude Code and Codex. It gives the answers in turn, and never one after the last. */
export async function startModelApi(answers: Answer[]): Promise<ModelApi> {
  const requests: string[] = [];
  function reply(path: string, body: string, response: ServerResponse): void {
    const isMessages = /^\/v1\/messages(\?|$)/.test(path);
    if (!isMessages && path !== "/v1/responses") return void response.writeHead(404).end();
    const id = requests.push(body);
    const answer = answers.slice(0, id).find(({ status }) => status) ?? answers[id - 1] ?? {};
    if (answer.status) {
      const error = { type: "error", error: { type: "invalid_request_error", message: "The mock refuses." } };
      return void response.writeHead(answer.status, { "content-type": "application/json" }).end(JSON.stringify(error));
    }
    if ((answer.run ?? answer.write ?? answer.say) === undefined) return;
    const { model } = JSON.parse(body) as { model: string };
    const events = isMessages ? messagesEvents(answer, id, model) : responsesEvents(answer, id);
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  }
  const server = createServer((request, response) => {
    text(request).then(
      (body) => reply(request.url ?? "", body, response),
      () => response.destroy(),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    requests,
    env(home) {
      mkdirSync(join(home, ".codex"), { recursive: true });
      writeFileSync(join(home, ".codex", "config.toml"), codexSettings(url));
      return {
        HOME: home,
        ANTHROPIC_BASE_URL: url,
        ANTHROPIC_API_KEY: "made-up",
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        MOCK_API_KEY: "made-up",
      };
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
