import type { Fact } from "../../model/facts.ts";

/** `warning` is a way round the gate that an owner may choose to live with. `failed` is a gate that doesn't hold or work. */
export type Status = "ok" | "warning" | "unknown" | "failed";

export interface Diagnosis {
  status: Status;
  message: string;
  next?: string;
}

export const ADMIN_TOKEN = "run this with an admin's token.";

export function ok(message: string): Diagnosis {
  return { status: "ok", message };
}

export function diagnosis(status: Status, message: string, next: string): Diagnosis {
  return { status, message, next };
}

/** Diagnoses a fact, or says that it is unknown and why. */
export function given<T>(fact: Fact<T>, diagnose: (known: T) => Diagnosis[]): Diagnosis[] {
  if ("known" in fact) return diagnose(fact.known);
  const why = "unreadable" in fact ? fact.unreadable : fact.unknowable;
  return [diagnosis("unknown", `Could not be read: ${why}`, "try again, with an admin's token if this is not one.")];
}
