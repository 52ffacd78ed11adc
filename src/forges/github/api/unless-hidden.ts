export { unlessHidden } from "./failures.ts";
