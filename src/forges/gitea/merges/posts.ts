import * as z from "zod/mini";
import { sameAccount } from "../../../gate/accounts.ts";
import type { Login } from "../../../model/facts.ts";
import { clipped } from "../../../report/escape.ts";
import { call, readPage, unless, type Connection } from "../client.ts";
import { LoginReply } from "../facts/replies.ts";

const MAX_DESCRIPTION_CHARACTERS = 255;

const CommentReply = z.object({ id: z.number(), user: LoginReply, body: z.string() });

interface Status {
  context: string;
  state: "success" | "warning" | "failure";
  description: string;
  target_url: string;
}

export function pullPage({ url, owner, name }: Connection, number: number): string {
  return `${url}/${owner}/${name}/pulls/${number}`;
}

export function statusText(text: string): string {
  return clipped(text, MAX_DESCRIPTION_CHARACTERS);
}

export async function postStatus(connection: Connection, sha: string, status: Status): Promise<void> {
  await call(connection, "POST", "/statuses/{sha}", {
    sha,
    body: { ...status, description: statusText(status.description) },
  });
}

/** Leaves the gate with one comment that starts with `mark`, or with none. New text is a new comment, so people are told. */
export async function showComment(
  connection: Connection,
  { number: index, gate, mark }: { number: number; gate: Login; mark: string },
  text?: string,
): Promise<void> {
  const path = "/issues/{index}/comments";
  const body = text && `${mark}\n\n${text}`;
  const { items } = await readPage(CommentReply, call(connection, "GET", path, { index }));
  const own = items.filter((comment) => sameAccount(comment.user, gate) && comment.body.startsWith(mark));
  const kept = own.find((comment) => comment.body === body);
  if (body && !kept) await call(connection, "POST", path, { index, body: { body } });
  for (const { id } of own.filter((comment) => comment !== kept)) {
    await unless(["missing"], call(connection, "DELETE", "/issues/comments/{id}", { id }));
  }
}
