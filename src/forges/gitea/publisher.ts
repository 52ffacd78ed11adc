import * as z from "zod/mini";
import { blocks, resultData } from "../../model/result.ts";
import type { Outcome } from "../../model/target.ts";
import type { Publisher } from "../../platform/publisher.ts";
import { renderStatus } from "../../report/check.ts";
import { outcomeMarkdown } from "../../report/decision-markdown.ts";
import { outcomeHeadline } from "../../report/headline.ts";
import { code, prose } from "../../report/markdown.ts";
import { call, read, unless, type Connection } from "./client.ts";
import { GATE_NAME, MERGE_LABEL } from "./rule-pins.ts";
import { noteText } from "./facts/notes.ts";
import type { Evidence, Reader } from "./facts/reader.ts";
import { draftPrefixOf } from "./facts/replies.ts";
import { hashOf, linkWith, RECORD_MARK, recordsIn } from "./facts/results.ts";

/** For each of a comment's two parts, so that it fits the smallest column that a database gives it. */
const PART_BYTES = 30_000;

function commentText(outcome: Outcome, pulls: Evidence[], docsUrl: string | undefined): string {
  const { summary, text } = outcomeMarkdown(outcome, PART_BYTES, docsUrl);
  const heading = `### ${prose(outcomeHeadline(outcome))}`;
  // The gate takes the label off again where its rule does not name the target.
  const heedsLabel = pulls.every(({ unnoted, notes }) => (unnoted ?? notes.at(-1))?.locked);
  const step = `To merge it, add the label ${code(MERGE_LABEL)} or run ${code("ordergate merge")}.`;
  return [RECORD_MARK, heading, summary, ...(heedsLabel && !blocks(outcome) ? [step] : []), text].join("\n\n").trim();
}

async function writeComment(connection: Connection, evidence: Evidence, body: string): Promise<void> {
  const [old, ...copies] = recordsIn(evidence);
  const path = "/issues/comments/{id}";
  for (const { id } of copies) await unless(["missing"], call(connection, "DELETE", path, { id }));
  if (old?.body === body) return;
  if (old && (await unless(["missing"], call(connection, "PATCH", path, { id: old.id, body: { body } })))) return;
  await call(connection, "POST", "/issues/{index}/comments", { index: evidence.reply.number, body: { body } });
}

async function writeNote(connection: Connection, { reply, unnoted }: Evidence, answer: string): Promise<void> {
  if (!unnoted) return;
  const body = { event: "COMMENT", commit_id: unnoted.head, body: noteText(unnoted, answer) };
  await call(connection, "POST", "/pulls/{index}/reviews", { index: reply.number, body });
}

/** A result is a status on the commit and, on each of its pull requests, a comment and a note. `reader` read them. */
export function createPublisher({ connection, evidence }: Reader): Publisher {
  const { url, owner, name } = connection;
  return {
    draft(outcome, { docsUrl }) {
      const { commit: sha } = outcome;
      const status = renderStatus(outcome);
      const pulls = outcome.decisions.flatMap(({ pull }) => (pull.base && evidence.get(pull.number ?? 0)) || []);
      const comment = commentText(outcome, pulls, docsUrl);
      const data = resultData(outcome);
      const digest = hashOf(JSON.stringify([status, comment, data]));
      const page = `${url}/${owner}/${name}/pulls/${outcome.decisions[0].pull.number ?? ""}`;
      const link = linkWith(page, { ...data, digest, comment: hashOf(comment) });

      async function post(): Promise<{ serial: number; url: string }> {
        const body = { ...status, context: GATE_NAME, target_url: link };
        const posted = read(z.object({ id: z.number() }), call(connection, "POST", "/statuses/{sha}", { sha, body }));
        const notes = pulls.map((pull) => writeNote(connection, pull, status.description));
        const writes = [posted, ...notes, ...pulls.map((pull) => writeComment(connection, pull, comment))];
        // None is left under way when another fails, since the retry would then write it twice.
        await Promise.allSettled(writes);
        await Promise.all(writes);
        return { serial: (await posted).id, url: page };
      }
      return { gate: { digest, post } };
    },

    requestReview: (index, { logins, teams }) =>
      call(connection, "POST", "/pulls/{index}/requested_reviewers", {
        index,
        body: { reviewers: logins, team_reviewers: teams },
      }),

    async retitle(index, subject) {
      const reply = evidence.get(index)?.reply;
      const title = (reply ? draftPrefixOf(reply) : "") + subject;
      await call(connection, "PATCH", "/pulls/{index}", { index, body: { title } });
    },
  };
}
