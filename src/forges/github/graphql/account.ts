import type { Login } from "../../../model/facts.ts";
import { GITHUB } from "../conventions.ts";

export const ACTOR_FIELDS = "__typename login";

export interface ActorNode {
  __typename: string;
  login: string;
}

/** Of a commit's author, committer or co-author. */
export const GIT_ACTOR_FIELDS = "email user { login databaseId }";

export interface GitActorNode {
  email: string | null;
  user: { login: string; databaseId: number | null } | null;
}

/** Where only a user fits, Copilot is shown as one, named `Copilot`. Its id tells it from a person of that name. */
const COPILOT_ID = 198982749;

function botLogin(name: string): Login {
  const login = name.endsWith("[bot]") ? name : `${name}[bot]`;
  return GITHUB.botAliases[login.toLowerCase()] ?? login;
}

/** GraphQL leaves `[bot]` off a bot's login, which would let it pass for the person of that name. */
export function loginOf(actor: ActorNode | null | undefined): Login | undefined {
  return actor?.__typename === "Bot" ? botLogin(actor.login) : actor?.login;
}

/** A bot is not always given as a commit's user, but its e-mail address names it. */
export function accountOf(actor: GitActorNode | null): Login | undefined {
  const [, id, name] = /^(?:(\d+)\+)?([\w-]+(?:\[bot\])?)@users\.noreply\./.exec(actor?.email ?? "") ?? [];
  if ((actor?.user?.databaseId ?? Number(id)) === COPILOT_ID) return botLogin("Copilot");
  return name?.endsWith("[bot]") ? botLogin(name) : actor?.user?.login;
}
