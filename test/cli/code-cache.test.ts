import { readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@jest/globals";
import { order } from "../support/order.ts";
import { ordergate, scratch } from "../support/run.ts";

const parse = (env) => ordergate(["parse", "-", "--json"], { env, input: order() });

test("the cache is made once, made again when it is old or doesn't fit, and never changes the answer", async () => {
  const env = { XDG_CACHE_HOME: scratch() };
  const answer = await parse({ ...env, NODE_DISABLE_COMPILE_CACHE: "1" });
  expect([answer.code, readdirSync(env.XDG_CACHE_HOME)]).toEqual([0, []]);

  expect(await parse(env)).toEqual(answer);
  const folder = join(env.XDG_CACHE_HOME, "ordergate");
  const file = join(folder, readdirSync(folder)[0]);
  const { ino } = statSync(file);
  expect(await parse(env)).toEqual(answer);
  expect(statSync(file).ino).toBe(ino);
  utimesSync(file, 0, 0);
  expect(await parse(env)).toEqual(answer);
  expect(statSync(file).mtimeMs).toBeGreaterThan(0);
  expect(await parse(env)).toEqual(answer);

  const whole = readFileSync(file);
  for (const unfit of [whole.subarray(0, -1000), Buffer.from(whole).fill(" ", 0, 1)]) {
    writeFileSync(file, unfit);
    expect(await parse(env)).toEqual(answer);
    expect(readFileSync(file).equals(unfit)).toBe(false);
  }
  expect(await parse({ XDG_CACHE_HOME: file })).toEqual(answer);
});
