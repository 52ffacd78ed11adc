import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { request } from "undici";

/** So long that no work between two calls can be taken for a round trip. */
const LATENCY_MS = 500;

export interface Call {
  method: string;
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
  /** One more than that of the latest call that had been answered when this one was made. */
  round: number;
}

export interface Recorder extends Disposable {
  url: string;
  /** The calls, git's among them, that are made while `act` runs. */
  record(act: () => Promise<unknown>): Promise<Call[]>;
}

function send(url: string, { method, path, headers, body }: Call): ReturnType<typeof request> {
  const own = { ...headers, "content-length": undefined, "transfer-encoding": undefined };
  return request(url + path, { method, headers: own, body: body ? Buffer.from(body, "latin1") : null });
}

/** A slow way to the server at `target`. */
export async function openRecorder(target: string): Promise<Recorder> {
  let calls: Call[] = [];
  let answered = 0;
  async function pass(incoming: IncomingMessage, reply: ServerResponse): Promise<void> {
    const { method = "GET", url: path = "/", headers } = incoming;
    const call = { method, path, headers, round: answered + 1, body: (await buffer(incoming)).toString("latin1") };
    calls.push(call);
    const answer = await send(target, call);
    const [body] = await Promise.all([buffer(answer.body), sleep(LATENCY_MS)]);
    answered = Math.max(answered, call.round);
    reply.writeHead(answer.statusCode, answer.headers).end(body);
  }
  const server = createServer((incoming, reply) => void pass(incoming, reply).catch(() => reply.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async record(act) {
      [calls, answered] = [[], 0];
      await act();
      return calls.splice(0);
    },
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

export function roundTrips(calls: Call[]): number {
  return Math.max(...calls.map(({ round }) => round));
}

/** Makes the calls from a bare client, those of one round side by side, with `reword` applied to each path and body. */
export async function replay(url: string, calls: Call[], reword: (text: string) => string): Promise<void> {
  async function make(call: Call): Promise<void> {
    const { statusCode, body } = await send(url, { ...call, path: reword(call.path), body: reword(call.body) });
    const text = await body.text();
    if (statusCode >= 400) throw new Error(`${call.method} ${reword(call.path)}: ${statusCode} ${text}`);
  }
  for (let round = 1; round <= roundTrips(calls); round++)
    await Promise.all(calls.filter((call) => call.round === round).map(make));
}
