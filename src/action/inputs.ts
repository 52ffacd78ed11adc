import type { Posts } from "../forges/github/results/result-names.ts";
import type { Runner } from "./runner.ts";

export interface Inputs {
  token: string;
  /** How the gate is published. */
  as: Posts;
  pull?: number;
}

/** The default of `app-token` in action.yml. */
const NOT_GIVEN = "none";

function readToken({ core, env }: Runner): Pick<Inputs, "token" | "as"> {
  const appToken = "INPUT_APP-TOKEN" in env ? core.getInput("app-token") : NOT_GIVEN;
  if (appToken === "") {
    throw new Error(
      "The input app-token is empty, so nothing was published: a status from the job's token would not be the App's check. " +
        "Forks and Dependabot get no secrets on pull_request or pull_request_review. Run the gate on pull_request_target " +
        "or workflow_run, as the workflows from `ordergate init` do, and see that the secret exists.",
    );
  }
  if (appToken !== NOT_GIVEN) return { token: appToken, as: "check" };

  const token = core.getInput("github-token");
  if (token === "") throw new Error("The input github-token is empty. Leave it out to use the job's token.");
  return { token, as: "status" };
}

function readPull({ core }: Runner): number | undefined {
  const text = core.getInput("pull-request");
  if (text === "") return undefined;
  const digits = /^#?([1-9]\d{0,8})$/.exec(text)?.[1];
  if (!digits) throw new Error("The input pull-request is not a number. Give one such as 12, or leave it empty.");
  return Number(digits);
}

export function readInputs(runner: Runner): Inputs {
  return { ...readToken(runner), pull: readPull(runner) };
}
