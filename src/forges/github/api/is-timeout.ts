export { isTimeout } from "./query.ts";
