import { expect, test } from "@jest/globals";
import * as library from "../src/index.ts";

test("the package's exports", () => {
  expect(Object.keys(library).sort()).toEqual([
    "CATALOGUE",
    "DEFAULT_POLICY",
    "GITHUB",
    "ORDER_KEYS",
    "POLICY_PATH",
    "catalogueCode",
    "decide",
    "keyOf",
    "letsMerge",
    "parseOrder",
    "parsePolicy",
    "placePaths",
    "settle",
  ]);
});
