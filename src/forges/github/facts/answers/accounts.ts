import { isDenial, PAGE_INFO, query, wholeList, type Page } from "../../api/query.ts";
import { unlessHidden } from "../../api/failures.ts";
import { ACTOR_FIELDS, loginOf, type ActorNode } from "../../graphql/account.ts";
import type { Answerers } from "./answerer.ts";

const TEAM = `query Team($organization: String!, $slug: String!, $after: String, $size: Int!) {
  organization(login: $organization) { team(slug: $slug) {
    members(first: $size, after: $after, membership: ALL) { ${PAGE_INFO} nodes { login } } } } }`;

const EDITS = `query Edits($id: ID!, $after: String, $size: Int!) { node(id: $id) { ... on PullRequestReview {
  userContentEdits(first: $size, after: $after) { ${PAGE_INFO} nodes { editor { ${ACTOR_FIELDS} } } } } } }`;

/** Questions about people. */
export const ACCOUNT_ANSWERS: Answerers<"team" | "can-push" | "account-exists" | "editors"> = {
  async team({ connection }, { team }) {
    const [organization, slug] = team.split("/");
    type Reply = { organization: { team: { members: Page<{ login: string }> } | null } | null };
    const members = await wholeList(
      undefined,
      async (after, size) =>
        (await query<Reply>(connection, TEAM, { organization, slug, after, size }, isDenial)).organization?.team
          ?.members,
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

  async "account-exists"({ connection: { octokit } }, { login: username }) {
    const reply = await unlessHidden(octokit.request("GET /users/{username}", { username }), [404]);
    return { known: !!reply && reply.data.type !== "Organization" };
  },

  async editors({ connection }, { review: id }) {
    type Reply = { node: { userContentEdits: Page<{ editor: ActorNode | null }> | null } | null };
    const edits = await wholeList(
      undefined,
      async (after, size) => (await query<Reply>(connection, EDITS, { id, after, size })).node?.userContentEdits,
    );
    return edits
      ? { known: edits.map(({ editor }) => loginOf(editor) ?? null) }
      : { unknowable: "the review's edits can't be seen" };
  },
};
