import { createHash } from "node:crypto";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { tryGit } from "../../forges/git/run-git.ts";
import { Failure } from "../../model/failure.ts";
import type { KeyKeeper } from "../../platform/installation.ts";
import type { Installer, RegisteredApp } from "../../platform/installer.ts";
import type { Output } from "../output.ts";
import { serveRegistration } from "../setup/serve-registration.ts";

/** Keeps a key in a file that only this user can read, outside any clone. `link` names the repository and its server. */
export function keyKeeper({ registerApp }: Installer, link: string, output: Output): KeyKeeper {
  const state = process.env.XDG_STATE_HOME ?? "";
  const folder = join(isAbsolute(state) ? state : join(homedir(), ".local", "state"), "ordergate");
  const file = join(folder, `app-${createHash("sha256").update(link.toLowerCase()).digest("hex").slice(0, 16)}.json`);
  return {
    file,
    async kept() {
      const text = await readFile(file, "utf8").catch((error: NodeJS.ErrnoException) => {
        if (error.code !== "ENOENT") throw error;
      });
      try {
        return text ? (JSON.parse(text) as RegisteredApp) : undefined;
      } catch {
        // The parser's own message would quote the key.
        throw new Failure(`${file} is damaged.`, "delete it, and the App that it was for.");
      }
    },

    async register(choices) {
      if (!registerApp) throw new Failure("This forge has no Apps to register.");
      await mkdir(dirname(file), { recursive: true, mode: 0o700 });
      if ((await tryGit(folder, ["check-ignore", "--quiet", "--", file])).code === 1) {
        throw new Failure(
          `${folder} is in a repository that does not ignore it, so the App's key could be committed.`,
          "set XDG_STATE_HOME to a folder outside any clone.",
        );
      }
      // What would stop the key being saved is found before the App exists.
      await writeFile(file, "", { mode: 0o600 });
      return serveRegistration(registerApp(choices), {
        port: 0,
        onListening: (url) => output.note(`Open this in a browser to register the App, then install it:\n  ${url}`),
        save: (app) => writeFile(file, JSON.stringify(app), { mode: 0o600 }),
      });
    },

    forget: () => rm(file, { force: true }),
  };
}
