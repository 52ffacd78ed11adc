import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export interface Launch {
  /** Also the home folder, so that none of the developer's tokens, proxies or git settings apply. */
  scratch: string;
  node?: string;
  cwd?: string;
  env?: Record<string, string>;
  /** The code that it must exit with; 0 unless given. */
  exit?: number;
}

/** Milliseconds from starting a script to its exit. */
export async function timeProcess(args: string[], { scratch, node, cwd, env, exit = 0 }: Launch): Promise<number> {
  const started = performance.now();
  const child = spawn(node ?? process.execPath, args, {
    cwd: cwd ?? scratch,
    env: { PATH: process.env.PATH, HOME: scratch, TMPDIR: scratch, GIT_CONFIG_NOSYSTEM: "1", ...env },
    stdio: ["ignore", "pipe", "pipe"],
    timeout: 120_000,
  });
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  assert.equal(child.exitCode, exit, `${args.join(" ")}\n${stdout.slice(0, 2000)}${stderr}`);
  return performance.now() - started;
}

/** Node on an empty CommonJS file, which is the quickest that it starts. */
export function timeBareNode(launch: Launch): Promise<number> {
  const script = join(launch.scratch, "empty.cjs");
  writeFileSync(script, "");
  return timeProcess([script], launch);
}

export function nameOfNode(node: string): string {
  return `Node ${execFileSync(node, ["--version"], { encoding: "utf8" }).trim().slice(1)}`;
}
