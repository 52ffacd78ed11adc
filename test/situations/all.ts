import { coverage } from "./coverage.ts";
import { findOrder } from "./find-order.ts";
import { orderKeys } from "./order-keys.ts";
import { override } from "./override.ts";
import { policy } from "./policy.ts";
import { rounds } from "./rounds.ts";
import { siblings } from "./siblings.ts";
import { signatures } from "./signatures.ts";
import { verdictsOwed } from "./verdicts-owed.ts";
import { verdicts } from "./verdicts.ts";

export const SITUATIONS = {
  findOrder,
  orderKeys,
  signatures,
  rounds,
  verdicts,
  coverage,
  verdictsOwed,
  override,
  policy,
  siblings,
};
