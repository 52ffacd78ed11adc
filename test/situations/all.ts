import { bots } from "./bots.ts";
import { coverage } from "./coverage.ts";
import { earlierPulls } from "./earlier-pulls.ts";
import { everyday } from "./everyday.ts";
import { findOrder } from "./find-order.ts";
import { orderKeys } from "./order-keys.ts";
import { override } from "./override.ts";
import { policy } from "./policy.ts";
import { outgrown } from "./outgrown.ts";
import { returns } from "./returns.ts";
import { reviewLines } from "./review-lines.ts";
import { rounds } from "./rounds.ts";
import { siblings } from "./siblings.ts";
import { signatures } from "./signatures.ts";
import { verdictsOwed } from "./verdicts-owed.ts";
import { verdicts } from "./verdicts.ts";
import { waysRound } from "./ways-round.ts";
import { whoseWork } from "./whose-work.ts";

export const SITUATIONS = {
  findOrder,
  orderKeys,
  signatures,
  rounds,
  verdicts,
  bots,
  earlierPulls,
  reviewLines,
  coverage,
  verdictsOwed,
  override,
  policy,
  siblings,
  waysRound,
  everyday,
  whoseWork,
  returns,
  outgrown,
};
