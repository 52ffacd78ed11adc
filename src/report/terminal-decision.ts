export { renderDecision } from "./terminal.ts";
