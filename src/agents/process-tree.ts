import { spawn, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

interface Process {
  pid: number;
  parent: number;
  group: number;
  /** It tells the process from a later one with the same id. */
  started: string;
  isMarked: boolean;
}

function readProc(pid: string, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "latin1");
  } catch {
    return "";
  }
}

/** A slim container has no `ps`. */
function listOnLinux(mark: string): Process[] {
  const fieldsOf = (pid: string): string[] => readProc(pid, "stat").split(") ").at(-1)?.split(" ") ?? [];
  const since = Number(fieldsOf("self")[19]);
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const { 0: state, 1: parent, 2: group, 19: started } = fieldsOf(pid);
      if (!started || state === "Z" || Number(started) < since) return [];
      const isMarked = readProc(pid, "environ").includes(mark);
      return { pid: Number(pid), parent: Number(parent), group: Number(group), started, isMarked };
    });
}

function listWithPs(mark: string): Process[] {
  const args = ["axeww", "-o", "pid=,ppid=,pgid=,state=,lstart=,command="];
  const env = { ...process.env, LC_ALL: "C" };
  const { stdout } = spawnSync("ps", args, { encoding: "latin1", env, maxBuffer: 2 ** 28 });
  const rows = String(stdout).matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z ]\S* +(.{24})(.*)/gm);
  return Array.from(rows, ([, pid, parent, group, started = "", command = ""]) => {
    return {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      started,
      isMarked: command.includes(mark),
    };
  });
}

function send(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

/** Ends the agent's group when its input closes without a line, which is when this process has been killed outright. */
const WATCHDOG = 'read line || { kill -s INT -- "-$0"; sleep 3; kill -s KILL -- "-$0"; }';

interface ProcessTree {
  /** Notes the agent's present descendants, so that they are known once their parents have gone. */
  survey(): void;
  /** Asks the agent to stop, as Ctrl-C would. */
  interrupt(): void;
  /** Resolves when none of them is left. */
  kill(): Promise<void>;
}

/**
 * An agent that leads a process group, and all that it starts. Agents put their tools in new groups and a background job
 * loses its parent, so a process also belongs by `mark`, a text in the environment that it has inherited.
 */
export function processTree(root: number, mark: string): ProcessTree {
  if (process.platform === "win32") {
    const end = (): void => void spawnSync("taskkill", ["/pid", String(root), "/t", "/f"]);
    return { survey: () => undefined, interrupt: end, kill: () => Promise.resolve(end()) };
  }
  const watchdog = spawn("/bin/sh", ["-c", WATCHDOG, String(root)], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    env: { PATH: "/usr/bin:/bin" },
  });
  watchdog.on("error", () => undefined).stdin.on("error", () => undefined);
  const known = new Map<number, string>();

  function survey(): number[] {
    const all = (process.platform === "linux" ? listOnLinux : listWithPs)(mark);
    const ours = new Set(all.filter((one) => known.get(one.pid) === one.started || one.group === root || one.isMarked));
    for (const { pid, started } of ours) {
      known.set(pid, started);
      for (const child of all) if (child.parent === pid) ours.add(child);
    }
    return Array.from(ours, ({ pid }) => pid);
  }

  return {
    survey,
    interrupt: () => send(-root, "SIGINT"),
    async kill() {
      // One may fork between the listing and the signal. One that runs as another user can't be ended at all.
      for (let round = 0, left = survey(); left.length > 0 && round < 100; round++, left = survey()) {
        for (const pid of left) send(pid, "SIGKILL");
        await sleep(20);
      }
      watchdog.stdin.end("\n");
    },
  };
}
