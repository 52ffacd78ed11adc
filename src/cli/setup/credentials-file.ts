import { access, constants, lstat, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { tryGit } from "../../forges/git/run-git.ts";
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

/** Saves settings for this user's eyes only. They have no quotes, which would break one that is pasted as a secret. */
export async function writeCredentialsFile(path: string, settings: Record<string, string>): Promise<void> {
  const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
  await writeFile(path, lines.join(""), { mode: 0o600, flag: "wx" });
}
