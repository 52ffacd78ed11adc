import type { StandIn } from "../../stand-in/stand-in.ts";
import { shuffled } from "./seeded-random.ts";

/** How often each fault strikes a delivery, or a request. */
const RATES = {
  dropped: 0.1,
  doubled: 0.1,
  reordered: 0.15,
  failed: 0.04,
  unanswered: 0.02,
  secondary: 0.004,
  primary: 0.002,
};

export type FaultCounts = Record<keyof typeof RATES, number>;

/** Strikes at random until the returned function is called, which gives how often each fault struck. */
export function injectFaults(github: StandIn, random: () => number): () => Promise<FaultCounts> {
  const counts = Object.fromEntries(Object.keys(RATES).map((name) => [name, 0])) as FaultCounts;
  const strikes = (name: keyof FaultCounts): boolean => random() < RATES[name] && ++counts[name] > 0;
  const release = (): Promise<void> => github.webhooks.release((held) => shuffled(held, random));

  github.webhooks.intercept = () =>
    strikes("dropped") ? "drop" : strikes("doubled") ? "double" : strikes("reordered") ? "hold" : undefined;
  const timer = setInterval(() => void release(), 1500);
  const ends = [
    github.fail(() => strikes("failed")),
    github.fail(({ kind }) => kind === "write" && strikes("unanswered"), { status: 504, after: true }),
    github.fail(() => strikes("secondary"), { limit: "secondary", retryAfter: 2 }),
    github.fail(() => strikes("primary"), { limit: "primary", retryAfter: 2 }),
  ];

  return async () => {
    clearInterval(timer);
    for (const end of ends) end();
    github.webhooks.intercept = undefined;
    await release();
    return counts;
  };
}
