import type { Blob } from "../../stand-in/git/objects.ts";

export interface Order {
  branch: string;
  base: string;
  forkPoint?: string;
  class: string;
  reviewers: string[];
  cap: number;
}

export const orderPaths = (branch: string): [string, string] => [`.orders/${branch}.md`, "_MASTER_ORDER.md"];

export const orderText = (order: Order) =>
  [
    "# ORDER — retry\n",
    "- repo: widgets",
    `- branch: ${order.branch}`,
    `- base: ${order.base}${order.forkPoint ? ` @ ${order.forkPoint}` : ""}`,
    "- task: Retry a failed upload",
    `- cap-usd: ${order.cap}`,
    "- wall: 60m",
    `- review: ${[order.class, ...order.reviewers.map((name) => `@${name.replace("@", "")}`)].join(" ")}\n`,
  ].join("\n");

/** Reads back what `orderText` wrote, which a rebase may have merged line by line. */
export function orderIn(blob: Blob): Order {
  const words = (key: string) => new RegExp(`^- ${key}: (.*)`, "m").exec(blob.bytes.toString())?.[1]?.split(" ") ?? [];
  const [base = "", , forkPoint] = words("base");
  const [name = "", ...mentions] = words("review");
  const reviewers = mentions.map((mention) => (mention.includes("/") ? mention : mention.slice(1)));
  return { branch: words("branch").join(), base, forkPoint, class: name, reviewers, cap: Number(words("cap-usd")) };
}
