import { Reply } from "../http/reply.ts";
import type { Call } from "./call.ts";

export const perPage = ({ query }: Call, usual = 30): number => Math.min(100, Number(query.get("per_page") ?? usual));

export function link({ url }: Call, rel: string, name: string, value: string | number): string {
  const target = new URL(url);
  target.searchParams.set(name, String(value));
  return `<${target.href}>; rel="${rel}"`;
}

/** The page of `items` that the call asks for, with its Link header. */
export function paged<T>(
  call: Call,
  items: readonly T[],
  render: (items: T[], page: number) => unknown,
  size = perPage(call),
): Reply {
  const page = Number(call.query.get("page") ?? 1);
  const last = Math.ceil(items.length / size);
  const links = `${link(call, "next", "page", page + 1)}, ${link(call, "last", "page", last)}`;
  return new Reply(200, render(items.slice((page - 1) * size, page * size), page), page < last ? { link: links } : {});
}
