import type * as z from "zod";
import { Rejection } from "../model/rejection.ts";
import type { Call } from "./call.ts";

/** The call's body, or a 422 that names what is wrong with it. */
export function parseBody<T>({ body }: Call, shape: z.ZodType<T>): T {
  const result = shape.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new Rejection(422, `Validation Failed: ${problems.join("; ")}`);
}
