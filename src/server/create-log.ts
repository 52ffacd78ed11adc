import type { Writable } from "node:stream";
import { pino, type DestinationStream, type Level, type Logger } from "pino";

export type Log = Logger;

/** How much of the log may wait for its reader. */
const BACKLOG_BYTES = 4 * 1024 * 1024;

/** JSON lines. */
export function createLog(level: Level | "silent", output: DestinationStream): Log {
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

/** A log that never waits for the stream's reader. What that falls too far behind on is dropped, and counted. */
export function logToStream(level: Level | "silent", stream: Writable): Log {
  let dropped = 0;
  const log = createLog(level, {
    write: (line) => void (stream.writableLength < BACKLOG_BYTES ? stream.write(line) : dropped++),
  });
  // A reader that has gone is no reason to stop gating.
  stream.on("error", () => undefined);
  stream.on("drain", () => {
    const lines = dropped;
    dropped = 0;
    if (lines > 0) log.error({ lines }, "Dropped lines of this log, since they were not read in time.");
  });
  return log;
}

/** The libraries' errors also carry whole payloads, requests and Redis commands, which a log must not. */
function describe({ name, message, status }: Error & { status?: number }): object {
  return { name, message, status };
}
