import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseOrder } from "../../src/order/parse-order.ts";

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/orders/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name));

/** Reads an order whose title is line 1. */
export const read = (...lines) => parseOrder(["# ORDER — test", ...lines, ""].join("\n"));

export const codes = (findings) => findings.map(({ code }) => code);
