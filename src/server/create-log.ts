import { destination, pino, type Level, type Logger } from "pino";

export type Log = Logger;

/** JSON lines on standard output. */
export function createLog(level: Level | "silent"): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe, event: ({ id, name }: { id?: string; name?: string }) => ({ id, name }) },
    },
    destination({ sync: true }),
  );
}

/** The libraries' errors also carry whole payloads, requests and Redis commands, which a log must not. */
function describe({ name, message, status }: Error & { status?: number }): object {
  return { name, message, status };
}
