import { runInContext } from "node:vm";
import { TestEnvironment } from "jest-environment-node";

/** The language's own globals that no test replaces. `Date` is not among them, as fake timers replace it. */
const CONSTANT = `Array ArrayBuffer BigInt Boolean Error Function JSON Map Math Number Object Promise Reflect RegExp Set
  String Symbol TypeError Uint8Array WeakMap WeakSet decodeURIComponent encodeURIComponent isNaN parseInt`.split(/\s+/);

/** Node's environment. Each look-up of a global there goes through a proxy, so the busiest are bound once. */
export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${CONSTANT.join(", ")} } = globalThis;`, this.getVmContext());
  }
}
