import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Failure } from "../../model/failure.ts";
import type { RegisteredApp, Registration } from "../../platform/installer.ts";

/** GitHub's code is good for no longer. */
const PATIENCE_MS = 60 * 60 * 1000;

const CALLBACK = "/probot/setup";

function say(response: ServerResponse, status: number, text: string): ServerResponse {
  return response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(text);
}

/** Serves the manifest flow on loopback until one App is registered, and sends the browser on to install it. */
export async function serveRegistration(
  registration: Registration,
  flow: { port: number; onListening(url: string): void; save(app: RegisteredApp): Promise<void> },
): Promise<RegisteredApp> {
  // Any web page or local user can reach this port. Without the state, one could plant an App whose key they hold.
  const state = randomUUID();
  const server = createServer().listen(flow.port, "127.0.0.1");
  await once(server, "listening").catch((error: Error) => {
    throw new Failure(`Could not listen on port ${flow.port}: ${error.message}`, "choose another with --port.");
  });
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const page = registration.page(`${origin}${CALLBACK}`, state);

  const returned = new Promise<{ code: string; response: ServerResponse }>((resolve, reject) => {
    const late = new Failure("No App was registered within an hour.", "run this again.");
    setTimeout(reject, PATIENCE_MS, late).unref();
    server.on("request", (request, response) => {
      const url = URL.parse(request.url ?? "", origin);
      const code = url?.searchParams.get("code");
      response.setHeader("cache-control", "no-store").setHeader("connection", "close");
      if (url?.searchParams.get("state") !== state) say(response, 403, "Open the address that the command printed.");
      else if (url.pathname !== CALLBACK) response.writeHead(200, { "content-type": "text/html" }).end(page);
      else if (code) resolve({ code, response });
      else say(response, 400, "GitHub sent no code. Go back and try again.");
    });
  });
  flow.onListening(`${origin}/?state=${state}`);

  const { code, response } = await returned.finally(() => server.close());
  // A browser holds spare connections open, which would keep the command from ending.
  response.once("close", () => server.closeAllConnections());
  try {
    const app = await registration.redeem(code);
    await flow.save(app);
    response.writeHead(302, { location: app.installUrl }).end();
    return app;
  } catch (error) {
    say(response, 502, "The registration did not finish. Your terminal says why.");
    throw error;
  }
}
