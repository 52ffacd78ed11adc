export { listedTeams } from "../model/policy.ts";
