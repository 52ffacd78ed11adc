import PQueue from "p-queue";
import { judgeOpenWork, waitingForMe } from "../../engine/judge-open-work.ts";
import { Failure } from "../../model/failure.ts";
import { quoted } from "../../model/finding.ts";
import type { OpenDecision } from "../../model/decision.ts";
import type { Platform } from "../../platform/platform.ts";
import { inert } from "../../report/escape.ts";
import { openWorkJson, openWorkTerminal } from "../../report/open-work.ts";
import { locateRepository, openRepository, type RepositoryReference } from "../connect.ts";
import { explainError } from "../explain-error.ts";
import { terminalWidth } from "../output.ts";
import { withProgress, type Advance } from "../progress.ts";
import { EXIT, type Subcommand } from "../subcommand.ts";

const REPOSITORIES_AT_ONCE = 3;

interface Options {
  mine?: boolean;
  org?: string | true;
}

interface Found {
  pulls: OpenDecision[];
  /** The repositories that could not be read. */
  errors?: { repository: string; message: string; next?: string }[];
}

async function judge(platform: Platform, { mine }: Options): Promise<OpenDecision[]> {
  const { owner, name } = platform.repository;
  const all = await judgeOpenWork(platform);
  const decisions = mine && all.length > 0 ? await waitingForMe(platform, all) : all;
  return decisions.map((decision) => ({ repository: `${owner}/${name}`, decision }));
}

/** An owner is named as any of its repositories would be, or by one of them, or by the clone. */
async function locateOwner(given: string | undefined): Promise<RepositoryReference> {
  if (given === undefined) return locateRepository();
  return locateRepository(`${given.trim().replace(/^@|\/+$/g, "")}/.github`).catch((error: unknown) =>
    locateRepository(given).catch(() => {
      throw error instanceof Failure
        ? new Failure(`${quoted(given.replace(/\/\/[^/]*@/, "//"))} is not an owner.`, "write its name, or its URL.")
        : error;
    }),
  );
}

/** One repository that can't be read doesn't hide the others. */
async function judgeOwner(given: string | undefined, options: Options, advance: Advance): Promise<Found> {
  const { site, ...anyRepository } = await locateOwner(given);
  const { owner } = anyRepository;
  const names = await (await site.open(anyRepository)).openWork.repositories();
  const errors: Found["errors"] = [];
  let done = 0;
  const judged = await new PQueue({ concurrency: REPOSITORIES_AT_ONCE }).addAll(
    names.map((name) => async () => {
      try {
        return await judge(await site.open({ owner, name }), options);
      } catch (error) {
        const { message, next } = explainError(error);
        errors.push({ repository: `${owner}/${name}`, message, next });
        return [];
      } finally {
        advance(++done, names.length);
      }
    }),
  );
  return { pulls: judged.flat(), errors: errors.length > 0 ? errors : undefined };
}

export const status: Subcommand<Options> = {
  description: "Judge every open pull request afresh, and list them by who must act next. It posts nothing.",
  examples: ["ordergate status", "ordergate status acme/widgets --mine", "ordergate status --org acme --mine --json"],
  exits: { 0: "all were judged, whatever their states", 2: "some could not be, or could not run" },
  configure: (command) =>
    command
      .argument("[repository]", "owner/repo or a URL; in a clone, its own")
      .option("--mine", "only what waits for me: to review, sign, mend or merge")
      .option("--org [owner]", "all the repositories of an organization or a user (default: this repository's owner)"),

  async run([repository], options, output) {
    const { org, mine } = options;
    if (typeof org === "string" && repository !== undefined) {
      throw new Failure("Both a repository and an owner are named.", "give one of them.");
    }
    const { pulls, errors } = await withProgress<Found>("Judging open pull requests", async (advance) =>
      org === undefined
        ? { pulls: await judge(await openRepository(repository), options) }
        : judgeOwner(org === true ? repository : org, options, advance),
    );
    const layout = { width: terminalWidth(), now: Date.now(), qualified: org !== undefined };
    const none = errors
      ? "Nothing to list in what could be read."
      : mine
        ? "Nothing waits for you."
        : "No pull request is open.";
    output.print({ pulls: openWorkJson(pulls), errors }, (colors) => openWorkTerminal(pulls, colors, layout) || none);

    const ungated = new Set(
      pulls.filter(({ decision }) => decision.policy?.source === "defaults").map((one) => one.repository),
    );
    if (ungated.size > 0)
      output.note(`With no policy file, the defaults were applied to ${inert([...ungated].join(", "))}.`);
    for (const { repository: name, message, next } of errors ?? []) {
      output.note(inert(`${name} could not be read. ${message}${next ? ` Next: ${next}` : ""}`));
    }
    return errors || pulls.some(({ decision }) => decision.unsettled) ? EXIT.failed : EXIT.passed;
  },
};
