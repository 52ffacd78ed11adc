import * as z from "zod";
import type { Commit } from "../../git/objects.ts";
import { Reply } from "../../http/reply.ts";
import { timestamp } from "../../model/clock.ts";
import { lagResult } from "../../model/lag.ts";
import { Rejection, validate } from "../../model/rejection.ts";
import type { Repository } from "../../model/repository.ts";
import { repoOf, type Routes } from "../call.ts";
import { checkRunJson, statusJson } from "../json.ts";
import { parseBody } from "../parse-body.ts";

const MOST_OF_ONE_NAME = 1000;

const bytes = (most: number): z.ZodString =>
  z.string().refine((text) => Buffer.byteLength(text) <= most, `Only ${most} bytes are allowed`);

const annotation = z.object({
  path: z.string().min(1),
  start_line: z.int().min(1),
  end_line: z.int().min(1),
  annotation_level: z.enum(["notice", "warning", "failure"]),
  message: bytes(65_536).min(1),
  title: z.string().max(255).optional(),
});

const button = z.object({ label: z.string().max(20), description: z.string().max(40), identifier: z.string().max(20) });

const newRun = z.object({
  name: z.string().min(1),
  head_sha: z.string(),
  status: z.enum(["queued", "in_progress", "completed"]).default("queued"),
  conclusion: z
    .enum(["action_required", "cancelled", "failure", "neutral", "success", "skipped", "timed_out"])
    .optional(),
  external_id: z.string().optional(),
  details_url: z.url().optional(),
  started_at: z.iso.datetime().optional(),
  completed_at: z.iso.datetime().optional(),
  output: z
    .object({
      title: z.string(),
      summary: bytes(65_535),
      text: bytes(65_535).optional(),
      annotations: z.array(annotation).max(50).optional(),
    })
    .optional(),
  actions: z.array(button).max(3).default([]),
});

const newStatus = z.object({
  state: z.enum(["error", "failure", "pending", "success"]),
  context: z.string().default("default"),
  description: z
    .string()
    .max(140)
    .refine((text) => !/[\u{10000}-\u{10ffff}]/u.test(text), "doesn't accept 4-byte Unicode")
    .nullish(),
  target_url: z.url().nullish(),
});

function commitAt(repo: Repository, sha: string): Commit {
  const object = repo.store.all.get(sha);
  validate(object?.kind === "commit", `No commit found for SHA: ${sha}`);
  return object;
}

export const checks: Routes = {
  "POST /repos/{owner}/{repo}/check-runs"(call) {
    const { github, token } = call;
    if (!token.app) throw new Rejection(403, "You must authenticate via a GitHub App.");
    const repo = repoOf(call, "checks", "write");
    const { name, conclusion, output, ...body } = parseBody(call, newRun);
    validate(
      conclusion ?? (body.status !== "completed" && !body.completed_at),
      "Validation Failed: conclusion is missing",
    );
    const suite = repo.suite(commitAt(repo, body.head_sha), token.app);
    const run = {
      id: github.nextId(),
      suite,
      name,
      status: conclusion ? "completed" : body.status,
      conclusion: conclusion ?? null,
      externalId: body.external_id ?? null,
      detailsUrl: body.details_url ?? null,
      title: output?.title ?? null,
      summary: output?.summary ?? null,
      text: output?.text ?? null,
      annotations: output?.annotations ?? [],
      actions: body.actions,
      startedAt: timestamp(body.started_at ?? github.clock.now),
      completedAt: conclusion ? timestamp(body.completed_at ?? github.clock.now) : null,
    };
    const namesakes = suite.runs.filter((other) => other.name === name);
    if (namesakes[0] && namesakes.length >= MOST_OF_ONE_NAME) suite.runs.splice(suite.runs.indexOf(namesakes[0]), 1);
    lagResult(repo, suite.runs);
    suite.runs.push(run);
    github.clock.tick();
    return new Reply(201, checkRunJson(repo, run));
  },

  "POST /repos/{owner}/{repo}/statuses/{sha}"(call) {
    const { github, token } = call;
    const repo = repoOf(call, "statuses", "write");
    const { state, context, description = null, target_url: targetUrl = null } = parseBody(call, newStatus);
    const { statuses } = repo.checks(commitAt(repo, call.param("sha")));
    const earlier = statuses.filter((status) => status.context === context).length;
    validate(earlier < MOST_OF_ONE_NAME, "This SHA and context has reached the maximum number of statuses.");
    const origin = { creator: token.account, app: token.app, createdAt: github.clock.now };
    const status = { id: github.nextId(), state, context, description, targetUrl, ...origin };
    lagResult(repo, statuses);
    statuses.push(status);
    github.clock.tick();
    return new Reply(201, statusJson(status));
  },
};
