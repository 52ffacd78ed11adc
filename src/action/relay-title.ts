export { readRelayTitle, RELAY_TITLE } from "../forges/github/install/relay-title.ts";
