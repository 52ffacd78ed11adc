import { destination, pino, type DestinationStream, type Level, type Logger } from "pino";

export type Log = Logger;

/** JSON lines, by default on standard output. */
export function createLog(level: Level | "silent", output: DestinationStream = destination({ sync: true })): Log {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
    },
    output,
  );
}

/** The libraries' errors also carry whole payloads, requests and Redis commands, which a log must not. */
function describe({ name, message, status }: Error & { status?: number }): object {
  return { name, message, status };
}
