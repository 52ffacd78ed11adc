import { causeOf } from "./failure.ts";
import type { Fact } from "./facts.ts";

/** `warning` is a way round the gate that an owner may choose to live with. `failed` is a gate that doesn't hold or work. */
export type Status = "ok" | "warning" | "unknown" | "failed";

/** One thing that `doctor` found. Both texts are plain, and may quote users. */
export interface Diagnosis {
  status: Status;
  message: string;
  /** It completes "Next: ". */
  next?: string;
}

/** What each check found, by its name, in the order in which they are shown. */
export type Checks = Record<string, Diagnosis[]>;

export const ok = (message: string): Diagnosis => ({ status: "ok", message });
export const warning = (message: string, next: string): Diagnosis => ({ status: "warning", message, next });
export const failed = (message: string, next: string): Diagnosis => ({ status: "failed", message, next });

export function unknown(message: string, next = "run this with an admin's token."): Diagnosis {
  return { status: "unknown", message, next };
}

/** Diagnoses a fact, or says that it is unknown and why. */
export function given<T>(fact: Fact<T>, diagnose: (known: T) => Diagnosis[]): Diagnosis[] {
  if ("known" in fact) return diagnose(fact.known);
  const why = "unreadable" in fact ? fact.unreadable : fact.unknowable;
  return [unknown(`Could not be read: ${why}`, "try again, with an admin's token if this is not one.")];
}

/** A read as a fact, so that its failure leaves the other checks standing. */
export function attempt<T>(read: Promise<T>): Promise<Fact<T>> {
  return read.then(
    (known) => ({ known }),
    (error: unknown) => ({ unreadable: causeOf(error) }),
  );
}
