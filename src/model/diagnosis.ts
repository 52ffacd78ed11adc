/** `warning` is a way round the gate that an owner may choose to live with. `failed` is a gate that doesn't hold or work. */
export type Status = "ok" | "warning" | "unknown" | "failed";

/** One thing that `doctor` found. Both texts are plain, and may quote users. */
export interface Diagnosis {
  status: Status;
  message: string;
  /** It completes "Next: ". */
  next?: string;
}

/** What one check finds. It runs only as it is iterated. If it throws, it is `unknown` and the others still stand. */
export type Check = Iterable<Diagnosis, void, void> | AsyncIterable<Diagnosis, void, void>;

export const ok = (message: string): Diagnosis => ({ status: "ok", message });
export const warning = (message: string, next: string): Diagnosis => ({ status: "warning", message, next });
export const failed = (message: string, next: string): Diagnosis => ({ status: "failed", message, next });

export function unknown(message: string, next = "run this with an admin's token."): Diagnosis {
  return { status: "unknown", message, next };
}
