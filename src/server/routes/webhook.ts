import type { IncomingMessage } from "node:http";
import type { ForgeApp, Heard } from "../../platform/app.ts";
import type { BadgeSource } from "../badges/badge-source.ts";
import { reply, type Route } from "../http-server.ts";
import { QueueFull } from "../queue/queue.ts";
import type { Services } from "../services.ts";
import type { ReadBody } from "./read-body.ts";

/** A delivery is answered once its jobs are queued or, while Redis is away and they wait in this process, after this. */
const ACKNOWLEDGE_MS = 1000;

/** Takes one forge's deliveries, and queues a job for each task that they name. */
export function webhookRoute(app: ForgeApp, badges: BadgeSource, readBody: ReadBody, services: Services): Route {
  const { log, metrics } = services;

  function enqueue({ installation, tasks }: Heard): Promise<unknown> {
    const queued = Promise.all(
      tasks.map((task) => {
        const priority = task.kind === "commit" || task.kind === "merged" ? "event" : "recheck";
        return services.enqueue({ ...task, forge: app.name, installation, priority });
      }),
    );
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        resolve(undefined);
        queued.catch((error: unknown) => log.warn({ err: error }, "An event was acknowledged and then not queued"));
      }, ACKNOWLEDGE_MS);
      queued.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }

  async function accept(request: IncomingMessage): Promise<[status: number, text: string]> {
    const { headers } = request;
    if (!headers["x-hub-signature-256"]) return [400, "The delivery is not signed."];
    const body = await readBody(request);
    if (Array.isArray(body)) return body;
    if (body.length === 0) return [400, "The body is empty."];
    const heard = await app.receive({ headers, body: body.toString() });
    if ("refused" in heard) {
      log.error({ forge: app.name }, `Refused a delivery. ${heard.refused}`);
      return [400, heard.refused];
    }
    badges.forget(heard);
    await enqueue(heard);
    return [200, "ok"];
  }

  return {
    method: "POST",
    path: app.webhookPath,
    async handle(request, response) {
      const [status, text] = await accept(request).catch((error: unknown) => {
        log.error({ forge: app.name, err: error }, "A delivery failed");
        return error instanceof QueueFull ? ([503, error.message] as const) : ([500, "The delivery failed."] as const);
      });
      metrics.webhooks.inc({ status });
      reply(response, status, `${text}\n`);
    },
  };
}
