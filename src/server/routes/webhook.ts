import type { IncomingMessage } from "node:http";
import type { ForgeApp, Heard } from "../../platform/app.ts";
import type { BadgeSource } from "../badge-source.ts";
import type { Answer, Route } from "../http-server.ts";
import { QueueFull } from "../queue/queue.ts";
import type { Services } from "../services.ts";
import { within } from "../waits.ts";
import { bodyReader } from "./read-body.ts";

/** A delivery is answered once its jobs are queued or, while Redis is away and they wait in this process, after this. */
const ACKNOWLEDGE_MS = 1000;

const OK: Answer = [200, "ok"];

/** Takes each forge's deliveries, and queues a job for each task that they name. */
export function webhookRoutes({ apps, queue, log, metrics }: Services, badges: BadgeSource): Route[] {
  const readBody = bodyReader();

  function failed(forge: string, err: unknown): Answer {
    log.error({ forge, err }, "A delivery failed");
    return err instanceof QueueFull ? [503, err.message] : [500, "The delivery failed."];
  }

  function enqueue(forge: string, { installation, tasks }: Heard): Promise<Answer> {
    const additions = tasks.map((task) => {
      const priority = task.kind === "commit" || task.kind === "merged" ? "event" : "recheck";
      return queue.add({ ...task, forge, installation, priority });
    });
    return Promise.all(additions).then(
      () => OK,
      (error) => failed(forge, error),
    );
  }

  async function accept(app: ForgeApp, request: IncomingMessage): Promise<Answer> {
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
    badges.forget(app, heard);
    return within(ACKNOWLEDGE_MS, enqueue(app.name, heard), OK);
  }

  return apps.map((app) => ({
    method: "POST",
    path: app.webhookPath,
    async handle(request) {
      const [status, text] = await accept(app, request).catch((error) => failed(app.name, error));
      metrics?.webhooks.inc({ status });
      return [status, `${text}\n`];
    },
  }));
}
