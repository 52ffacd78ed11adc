import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { freePort } from "./free-port.ts";

export interface RedisProcess {
  url: string;
  port: number;
  /** Ends it as a crash would. It keeps nothing on disk. */
  kill(): Promise<void>;
}

/** Starts a redis-server or valkey-server binary on loopback. Given the port of one that was killed, it restarts that. */
export async function startRedis(binary: string, port?: number): Promise<RedisProcess> {
  port ??= await freePort();
  const options = ["--port", String(port), "--bind", "127.0.0.1", "--save", "", "--dbfilename", `unused-${port}.rdb`];
  const child = spawn(binary, options, { cwd: tmpdir(), stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  await new Promise<void>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => /ready to accept connections/i.test(line) && resolve());
    exited.then(() => reject(new Error(`${binary} did not start.`)), reject);
  });
  return {
    url: `redis://127.0.0.1:${port}`,
    port,
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}
