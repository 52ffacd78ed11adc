import type { Login } from "../../model/facts.ts";
import type { GatePlatform, Platform, PlatformOptions } from "../../platform/platform.ts";
import type { Connection } from "./client.ts";
import { GITEA } from "./conventions.ts";
import { createForge, createOpenWork } from "./facts/forge.ts";
import { createReader } from "./facts/reader.ts";
import { readHistory } from "./history/history.ts";
import { createProtection } from "./install/protection.ts";
import { giteaMerger } from "./merges/merger.ts";
import { createPublisher } from "./publisher.ts";
import { createPulls, createReviews } from "./pulls.ts";

/** One Gitea repository. It makes no call until a part is used. `gate` is the gate's account, for a host that is the gate. */
export function giteaPlatform(
  connection: Connection,
  options: PlatformOptions & { gate?: Login } = {},
): Platform & Pick<GatePlatform, "publisher"> {
  const { owner, name } = connection;
  const reader = createReader(connection, options);
  const facts = createForge(reader);
  return {
    repository: { owner, name },
    conventions: GITEA,
    facts,
    reviews: createReviews(connection),
    merger: giteaMerger(connection, options.gate),
    history: (since, onRead) => readHistory(reader, since, onRead),
    openWork: createOpenWork(connection, facts),
    protection: createProtection(reader),
    pulls: createPulls(connection),
    publisher: createPublisher(reader),
  };
}
