import { relative } from "node:path";
import Sequencer from "@jest/test-sequencer";

/** These take long for their size, which is all that jest has to go by on a first run. */
const LONG =
  /^test.(package|gitea|model|hosts|gate.situations|agents.(order-to-audit|makers)|server.(sweep-cost|fault-run))/;

/** Starts the long files first, so that no worker is left alone with one at the end. */
export default class LongFirst extends Sequencer {
  async sort(tests) {
    const isLong = ({ context, path }) => LONG.test(relative(context.config.rootDir, path));
    return (await super.sort(tests)).toSorted((one, other) => isLong(other) - isLong(one));
  }
}
