import type { Probot } from "probot";
import getRawBody from "raw-body";
import type { Metrics } from "../metrics.ts";
import { reply, type Route } from "./route.ts";

/** GitHub sends nothing larger. */
const BODY_LIMIT = "25mb";

/** Probot verifies and dispatches each delivery. It would read a body of any size, so it is handed one that is read. */
export async function webhookRoute(probot: Probot, metrics: Metrics): Promise<Route> {
  const receive = await probot.getNodeMiddleware();
  const accept: Route["handle"] = async (request, response) => {
    if (!request.headers["x-hub-signature-256"]) return reply(response, 400, "The delivery is not signed.\n");
    let body: Buffer;
    try {
      body = await getRawBody(request, { limit: BODY_LIMIT, length: request.headers["content-length"] });
    } catch (error) {
      const { status, message } = error as getRawBody.RawBodyError;
      // What is left is discarded, so that a sender that is still writing can read the answer.
      request.resume();
      return reply(response, status ?? 400, status === 413 ? "The body is over 25 MB.\n" : `${message}\n`);
    }
    if (body.length === 0) return reply(response, 400, "The body is empty.\n");
    await receive(Object.assign(request, { body: body.toString() }), response);
    // A connection that is kept alive holds on to its last request.
    Object.assign(request, { body: undefined });
  };
  return {
    method: "POST",
    path: probot.webhookPath,
    async handle(request, response, groups) {
      await accept(request, response, groups);
      metrics.webhooks.inc({ status: response.statusCode });
    },
  };
}
