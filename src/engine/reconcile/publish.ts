import { isTeam } from "../../gate/accounts.ts";
import { causeOf } from "../../model/failure.ts";
import { named } from "../../model/finding.ts";
import type { CurrentResult, Outcome, Posted } from "../../model/target.ts";
import type { Draft, Publisher } from "../../platform/publisher.ts";
import type { Host } from "./retry.ts";

const PARTS = ["gate", "record"] as const;

export interface Published {
  result: "written" | "unchanged" | "abandoned";
  /** The forge doesn't show the gate's last write yet, or would not take a title. */
  unconfirmed?: "result" | "title";
}

interface PublishOptions {
  /** Write even an unchanged answer, as a Re-run expects. */
  force?: boolean;
  /** What the gate last wrote on the commit. It counts in place of anything older that the forge still shows. */
  written?: Posted;
}

/** Whether the forge shows a result that is surely older than the gate's last write. */
export function isOlder(shown: Posted, written: Posted): boolean {
  return PARTS.some((part) => (shown[part]?.serial ?? -Infinity) < (written[part]?.serial ?? -Infinity));
}

function lags(shown: CurrentResult | undefined, written: CurrentResult | undefined): boolean {
  if (!written || !shown) return !!written;
  const isLater = (shown.serial ?? -Infinity) > (written.serial ?? Infinity);
  return shown.ours && shown.digest !== written.digest && !isLater;
}

/**
 * Puts an outcome on its commit, unless the same answer already stands there, and then asks for the reviews that it
 * waits for. It rejects when the gate's write fails.
 */
export async function publish(
  publisher: Publisher,
  outcome: Outcome,
  host: Host,
  options: PublishOptions = {},
): Promise<Published> {
  const published = await putResult(publisher, outcome, host, options);
  if (published.result !== "abandoned") await requestReviews(publisher, outcome, host);
  return published;
}

/** Each name is asked for apart, so that one that the forge refuses costs the others nothing. It never rejects. */
async function requestReviews(publisher: Publisher, { commit, state, decisions }: Outcome, host: Host): Promise<void> {
  if (state !== "waiting") return;
  for (const {
    pull: { number, head },
    request = [],
  } of decisions) {
    if (number === undefined || head !== commit) continue;
    await Promise.all(
      request.map(async (name) => {
        const from = isTeam(name) ? { teams: [name.slice(name.indexOf("/") + 1)] } : { logins: [name] };
        await publisher.requestReview(number, from).catch((error: unknown) => {
          host.warn(`A review of #${number} could not be requested from ${named([name])}: ${causeOf(error)}`);
        });
      }),
    );
  }
}

async function putResult(
  publisher: Publisher,
  outcome: Outcome,
  host: Host,
  { force, written = {} }: PublishOptions,
): Promise<Published> {
  const { commit, posted } = outcome;
  const drafts = publisher.draft(outcome, host);
  const lagging = PARTS.filter((part) => lags(posted[part], written[part]));
  const owed = PARTS.filter((part) => {
    const current = (lagging.includes(part) ? written : posted)[part];
    return drafts[part] && (force || !current?.ours || current.digest !== drafts[part].digest);
  });
  const mayWrite = async (): Promise<boolean> => host.queue?.holdsLock() ?? true;
  let unconfirmed: Published["unconfirmed"];

  // The title goes first, since a green may set off an automatic merge that takes it as the subject.
  for (const { pull, retitle } of outcome.decisions) {
    if (retitle === undefined || pull.number === undefined || pull.head !== commit) continue;
    if (!(await mayWrite())) return { result: "abandoned" };
    await publisher.retitle(pull.number, retitle).catch((error: unknown) => {
      unconfirmed = "title";
      host.warn(`The title of #${pull.number} could not be set: ${causeOf(error)}`);
    });
  }
  if (owed.length === 0) return { result: "unchanged", unconfirmed: lagging.length > 0 ? "result" : unconfirmed };
  if (!(await mayWrite())) return { result: "abandoned" };

  async function post(part: keyof Posted, draft: Draft, recordUrl?: string): Promise<string | undefined> {
    const { serial, url } = await draft.post(recordUrl);
    written = { ...written, [part]: { digest: draft.digest, ours: true, serial } };
    await host.written.set(commit, written);
    return url;
  }
  // The gate's result is set even when the record can't be written, and again when it has a new record to link to.
  const recordUrl =
    drafts.record && owed.includes("record")
      ? await post("record", drafts.record).catch((error: unknown) => {
          host.warn(`The record beside the gate's result could not be written: ${causeOf(error)}`);
          return undefined;
        })
      : undefined;
  if (!owed.includes("gate") && !recordUrl) return { result: "unchanged", unconfirmed };
  await post("gate", drafts.gate, recordUrl);
  return { result: "written", unconfirmed };
}
