export { runnerLog } from "./escape.ts";
