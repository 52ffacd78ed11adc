export { clipped, inert } from "./escape.ts";
