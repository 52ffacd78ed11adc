import { access, constants, lstat, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { tryGit } from "../../forges/git/run-git.ts";
import type { RegisteredApp } from "../../forges/github/protection/convert-manifest.ts";
import type { Host } from "../../forges/github/connect/choose-host.ts";
import { Failure } from "../../model/failure.ts";

/** GitHub hands the key over once, so whatever would stop it being saved is found before the flow starts. */
export async function checkCredentialsFile(path: string): Promise<void> {
  if (await lstat(path).catch(() => undefined)) {
    throw new Failure(
      `${path} already exists, and may hold another App's key.`,
      "move it, or name another with --out.",
    );
  }
  await access(dirname(path), constants.W_OK);
  const ignored = await tryGit(dirname(path), ["check-ignore", "--quiet", "--", `./${basename(path)}`]).catch(
    () => undefined,
  );
  if (ignored?.code === 1) {
    throw new Failure(
      `${path} is in a repository that does not ignore it, so the App's key could be committed.`,
      "run this outside the repository, where no agent can read the key, or add the file to .gitignore.",
    );
  }
}

/** Saves the settings that `ordergate serve` reads, for this user's eyes only. */
export async function writeCredentialsFile(path: string, app: RegisteredApp, { apiUrl }: Host): Promise<void> {
  const api = new URL(apiUrl);
  const settings = {
    APP_ID: app.id,
    PRIVATE_KEY: JSON.stringify(app.privateKey),
    WEBHOOK_SECRET: app.webhookSecret,
    ...(api.pathname === "/api/v3" && { GHE_HOST: api.host, GHE_PROTOCOL: api.protocol.slice(0, -1) }),
  };
  const lines = Object.entries(settings).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}\n`));
  await writeFile(path, lines.join(""), { mode: 0o600, flag: "wx" });
}
