import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import type { Login, Pull, Rewrite, Time } from "../../../model/facts.ts";
import { shortOid } from "../../../model/finding.ts";
import { code, prose } from "../../../report/markdown.ts";
import type { CachedRepository } from "../../git/cache.ts";
import { mergeBase } from "../../git/history.ts";
import { packed, parsed, unpacked, type EventReply, type ReviewReply } from "./replies.ts";

const Push = z.object({ is_force_push: z.boolean(), commit_ids: z.nullable(z.array(z.string())) });

const ForcePush = z.object({ id: z.number(), at: z.number(), before: z.string(), after: z.string() });
type ForcePush = z.infer<typeof ForcePush>;

/** How a pull request stood when it was read. Gitea keeps none of this once there is a force-push or a retarget. */
const Standing = z.object({
  /** The id of its last push, retarget or reopening. It puts notes in the order of their reads. */
  clock: z.number(),
  branch: z.string(),
  head: z.string(),
  base: z.string(),
  tip: z.string(),
  /** The commits that its own commits sit on. */
  forks: z.array(z.string()),
  /** The base is under the gate's own rule, so it moves only by merges. */
  locked: z.boolean(),
  /** How many it has had. */
  retargets: z.number(),
  forcePushes: z.array(ForcePush),
  /** The id of its newest review. */
  review: z.number(),
});
export type Standing = z.infer<typeof Standing>;

/** A standing that the gate has written in a review of its own, whose text in the list of reviews nobody can alter. */
export type Note = Standing & { id: number; at: Time };

const NOTE = /^[^\n]*\n\n<!-- ordergate-note-1 ([\w-]+) -->$/;

/** `answer` is the decision in a line, which the timeline thus keeps when the comment is written over. */
export function noteText(standing: Standing, answer: string): string {
  const judged = `Judged ${code(shortOid(standing.head))} against ${code(standing.base)}. ${prose(answer)}.`;
  const why = "<sub>Noted here because Gitea forgets earlier heads.</sub>";
  return `${judged} ${why}\n\n<!-- ordergate-note-1 ${packed(standing)} -->`;
}

/** Oldest first. */
export function notesIn(reviews: ReviewReply[], gate: Login | undefined): Note[] {
  return reviews
    .flatMap(({ id, user, body, submitted_at: at }) => {
      const standing = sameAccount(user, gate) && unpacked(Standing, NOTE.exec(body)?.[1]);
      return standing ? [{ ...standing, id, at }] : [];
    })
    .sort((one, other) => one.clock - other.clock || one.id - other.id);
}

export function retargetsIn(timeline: EventReply[]): EventReply[] {
  return timeline.filter(({ type }) => type === "change_target_branch");
}

/** The part of a standing that the timeline gives. Nobody can edit or delete these entries. */
export function movesIn(timeline: EventReply[]): Pick<Standing, "clock" | "retargets" | "forcePushes"> {
  return {
    clock: timeline.findLast(({ type }) => ["pull_push", "change_target_branch", "reopen"].includes(type))?.id ?? 0,
    retargets: retargetsIn(timeline).length,
    forcePushes: timeline.flatMap(({ id, type, body, created_at: at }) => {
      const push = type === "pull_push" ? parsed(Push, body) : undefined;
      const [before = "", after = ""] = push?.commit_ids ?? [];
      return push?.is_force_push ? [{ id, at, before, after }] : [];
    }),
  };
}

/** Whether a standing tells something that the last note doesn't. A base that only gained commits tells nothing. */
export function isNews(now: Standing, last: Standing | undefined): boolean {
  const gist = ({ branch, head, base, forks, locked, retargets, forcePushes, review }: Standing): string =>
    // Where the base can be pushed to, a note after each review is the witness of what the base was then.
    JSON.stringify([branch, head, base, forks, locked, retargets, forcePushes, locked || review]);
  return !last || gist(now) !== gist(last);
}

/** The gate's notes, and last the present standing. */
type Sighting = Standing & { at: Time };

type Holds = (later: string, earlier: string) => Promise<boolean>;

/** Whether one commit is another, or has it as an ancestor. False too when either is gone. */
export async function descends(repository: CachedRepository, later: string, earlier: string): Promise<boolean> {
  if (later === earlier) return true;
  return (await repository.obtain(later, earlier)) && (await mergeBase(repository, earlier, later)) === earlier;
}

/** What a closed pull request's base has done since its last note is no part of its history. */
export async function findRewrites(
  repository: CachedRepository,
  { commits, retargets }: Pull,
  sightings: Sighting[],
  isOpen: boolean,
): Promise<Pick<Pull, "headRewrites" | "baseRewrites">> {
  // Without merges each commit holds those before it, which saves asking git.
  const line = commits.every(({ parentCount }) => parentCount === 1) ? commits.map(({ oid }) => oid) : [];
  const holds: Holds = async (later, earlier) =>
    (line.includes(earlier) && line.indexOf(earlier) < line.indexOf(later)) || descends(repository, later, earlier);
  const [ofHead, ofBase] = await Promise.all([
    headRewrites(sightings, retargets, holds),
    baseRewrites(isOpen ? sightings : sightings.slice(0, -1), holds),
  ]);
  return { headRewrites: ofHead, baseRewrites: ofBase };
}

/**
 * The force-pushes of the head, oldest first. A force-push or a retarget erases the timeline's earlier pushes, and a push
 * to a closed pull request is never in it. So the history is whole only if the notes start before any erasure, and each
 * force-push leads from one noted head to the next. Otherwise it has a gap: a rewrite with no `before`.
 */
async function headRewrites(sightings: Sighting[], retargets: { at: Time }[], holds: Holds): Promise<Rewrite[]> {
  const unexplained = new Map(sightings.flatMap(({ forcePushes }) => forcePushes).map((push) => [push.id, push]));
  const rewrites: Rewrite[] = [];
  const gaps = retargets.slice(0, sightings[0]?.retargets).map(({ at }) => at);

  async function pushBetween(before: string, after: string): Promise<ForcePush | undefined> {
    for (const push of unexplained.values()) {
      if ((await holds(push.before, before)) && (await holds(after, push.after))) return push;
    }
    return undefined;
  }

  for (const [index, { head: after, at }] of sightings.entries()) {
    const before = sightings[index - 1]?.head ?? after;
    if (await holds(after, before)) continue;
    const push = await pushBetween(before, after);
    rewrites.push(push ?? { at, before, after });
    if (push) unexplained.delete(push.id);
    else gaps.push(at);
  }
  rewrites.push(...unexplained.values());
  gaps.push(...Array.from(unexplained.values(), ({ at }) => at));
  if (gaps.length > 0) rewrites.unshift({ at: Math.max(...gaps) });
  return rewrites.map(({ at, before, after }) => ({ at, before, after })).sort((one, other) => one.at - other.at);
}

/** The force-pushes of the base that the notes show, each at the time when it was first seen. */
async function baseRewrites(sightings: Sighting[], holds: Holds): Promise<Rewrite[]> {
  const rewrites: Rewrite[] = [];
  for (const [index, { tip, retargets, at }] of sightings.entries()) {
    const last = sightings[index - 1];
    if (last?.retargets === retargets && !(await holds(tip, last.tip)))
      rewrites.push({ at, before: last.tip, after: tip });
  }
  return rewrites;
}
