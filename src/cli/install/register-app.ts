import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { access, constants, lstat, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { homedir } from "node:os";
import { basename, dirname, isAbsolute, join } from "node:path";
import { shortHash } from "../../model/target.ts";
import { tryGit } from "../../forges/git/run-git.ts";
import { Failure } from "../../model/failure.ts";
import type { Installer, RegisteredApp, Registration } from "../../platform/installer.ts";
import type { KeyKeeper } from "../../platform/protection.ts";
import type { Output } from "../output.ts";

/** GitHub's code is good for no longer. */
const PATIENCE_MS = 60 * 60 * 1000;

const CALLBACK = "/probot/setup";

function say(response: ServerResponse, status: number, text: string): ServerResponse {
  return response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(text);
}

/** Serves the manifest flow on loopback until one App is registered, and sends the browser on to install it. */
export async function serveRegistration(
  registration: Registration,
  port: number,
  output: Output,
  save: (app: RegisteredApp) => Promise<void>,
): Promise<RegisteredApp> {
  // Any web page or local user can reach this port. Without the state, one could plant an App whose key they hold.
  const state = randomUUID();
  const server = createServer().listen(port, "127.0.0.1");
  await once(server, "listening").catch((error: Error) => {
    throw new Failure(`Could not listen on port ${port}: ${error.message}`, "choose another with --port.");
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
  output.note(`Open this in a browser to register the App, then install it:\n  ${origin}/?state=${state}`);

  const { code, response } = await returned.finally(() => server.close());
  // A browser holds spare connections open, which would keep the command from ending.
  response.once("close", () => server.closeAllConnections());
  try {
    const app = await registration.redeem(code);
    await save(app);
    response.writeHead(302, { location: app.installUrl }).end();
    return app;
  } catch (error) {
    say(response, 502, "The registration did not finish. Your terminal says why.");
    throw error;
  }
}

/**
 * What saves an App's key in a new file, for this user's eyes only. GitHub hands the key over once, so whatever would
 * stop that is found before the App exists. `elsewhere` says how to choose another place.
 */
export async function prepareKeyFile(path: string, elsewhere: string): Promise<(text: string) => Promise<void>> {
  if (await lstat(path).catch(() => undefined)) {
    throw new Failure(`${path} already exists, and may hold another App's key.`, `move it, or ${elsewhere}`);
  }
  await access(dirname(path), constants.W_OK);
  const ignored = await tryGit(dirname(path), ["check-ignore", "--quiet", "--", `./${basename(path)}`]).catch(
    () => undefined,
  );
  if (ignored?.code === 1) {
    throw new Failure(
      `${path} is in a repository that does not ignore it, so the App's key could be committed.`,
      elsewhere,
    );
  }
  return (text) => writeFile(path, text, { mode: 0o600, flag: "wx" });
}

/** `link` names the repository and its server. */
export function keyKeeper({ registerApp }: Installer, link: string, output: Output): KeyKeeper {
  const state = process.env.XDG_STATE_HOME ?? "";
  const folder = join(isAbsolute(state) ? state : join(homedir(), ".local", "state"), "ordergate");
  const file = join(folder, `app-${shortHash(link.toLowerCase(), 16)}.json`);
  return {
    file,
    async kept() {
      try {
        return JSON.parse(await readFile(file, "utf8")) as RegisteredApp;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
        // The parser's own message would quote the key.
        throw error instanceof SyntaxError
          ? new Failure(`${file} is damaged.`, "delete it, and the App that it was for.")
          : error;
      }
    },
    async register(choices) {
      if (!registerApp) throw new Failure("This forge has no Apps to register.");
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const save = await prepareKeyFile(file, "set XDG_STATE_HOME to a folder outside any clone.");
      return serveRegistration(registerApp(choices), 0, output, (app) => save(JSON.stringify(app)));
    },
    forget: () => rm(file, { force: true }),
  };
}
