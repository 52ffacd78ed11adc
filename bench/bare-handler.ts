import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { request } from "undici";

/** The calls to make for each delivery, by its id. They are worded before the clock starts. */
export type Plan = Record<string, { url: string; token: string; body: string }[]>;

let plan: Plan = {};
process.on("message", (next: Plan) => {
  plan = next;
  process.send?.("planned");
});
process.on("disconnect", () => process.exit());

// A process that takes a delivery, makes its calls in turn, and does nothing else.
const server = createServer((delivery, response) => {
  void text(delivery).then(async () => {
    response.end();
    for (const { url, token, body } of plan[String(delivery.headers["x-github-delivery"])] ?? []) {
      await (await request(url, { method: "POST", headers: { authorization: `token ${token}` }, body })).body.text();
    }
  });
}).listen(0, "127.0.0.1", () => process.send?.((server.address() as AddressInfo).port));
