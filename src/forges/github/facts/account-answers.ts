import { isDenial, PAGE_INFO, query, wholeList, type Page } from "../api/query.ts";
import { unlessHidden } from "../api/unless-hidden.ts";
import { ACTOR_FIELDS, loginOf, type ActorNode } from "../nodes/actor-node.ts";
import type { Answerers } from "./answerer.ts";

const TEAM = `query Team($organization: String!, $slug: String!, $after: String) {
  organization(login: $organization) { team(slug: $slug) {
    members(first: 100, after: $after, membership: ALL) { ${PAGE_INFO} nodes { login } } } } }`;

const EDITS = `query Edits($id: ID!, $after: String) { node(id: $id) { ... on PullRequestReview {
  userContentEdits(first: 100, after: $after) { ${PAGE_INFO} nodes { editor { ${ACTOR_FIELDS} } } } } } }`;

/** A whole list, or `undefined` when it is hidden or too long. */
async function visibleList<T>(
  read: (after: string | null) => Promise<Page<T> | null | undefined>,
): Promise<T[] | undefined> {
  const first = await read(null);
  if (!first) return undefined;
  return wholeList(first, async (after) => {
    const page = await read(after);
    if (!page) throw new Error("A list vanished while it was being read.");
    return page;
  });
}

/** Questions about people. */
export const ACCOUNT_ANSWERS: Answerers<"team" | "can-push" | "editors"> = {
  async team({ connection }, { team }) {
    const [organization, slug] = team.split("/");
    type Reply = { organization: { team: { members: Page<{ login: string }> } | null } | null };
    const members = await visibleList(
      async (after) =>
        (await query<Reply>(connection, TEAM, { organization, slug, after }, isDenial)).organization?.team?.members,
    );
    return members ? { known: members.map(({ login }) => login) } : { unknowable: `the team ${team} can't be seen` };
  },

  async "can-push"({ connection: { octokit, owner, name: repo } }, { login: username }) {
    const request = octokit.request("GET /repos/{owner}/{repo}/collaborators/{username}/permission", {
      owner,
      repo,
      username,
    });
    const permission = unlessHidden(request, [404]).then((reply) => reply?.data.permission ?? "none");
    const level = await unlessHidden(permission, [403]);
    return level
      ? { known: level === "admin" || level === "write" }
      : { unknowable: "this token can't see who can push" };
  },

  async editors({ connection }, { review: id }) {
    type Reply = { node: { userContentEdits: Page<{ editor: ActorNode | null }> | null } | null };
    const edits = await visibleList(
      async (after) => (await query<Reply>(connection, EDITS, { id, after })).node?.userContentEdits,
    );
    return edits
      ? { known: edits.map(({ editor }) => loginOf(editor) ?? null) }
      : { unknowable: "the review's edits can't be seen" };
  },
};
