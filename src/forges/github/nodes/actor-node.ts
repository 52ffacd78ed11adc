import type { Login } from "../../../model/facts.ts";

export const ACTOR_FIELDS = "__typename login";

export interface ActorNode {
  __typename: string;
  login: string;
}

/** GraphQL leaves `[bot]` off a bot's login, which would let it pass for the person of that name. */
export function loginOf(actor: ActorNode | null | undefined): Login | undefined {
  if (!actor) return undefined;
  return actor.__typename === "Bot" && !actor.login.endsWith("[bot]") ? `${actor.login}[bot]` : actor.login;
}
