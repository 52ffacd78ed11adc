import type { Login } from "./facts.ts";
import type { Inquiry } from "./inquiry.ts";
export declare function sameAccount(one: Login | null | undefined, other: Login | null | undefined): boolean;
export declare function isBot(login: Login): boolean;
export declare function isTeam(name: string): boolean;
/** A team's members, or `undefined` when it can't be seen. */
export declare function membersOf(inquiry: Inquiry, team: string): Login[] | undefined;
/** Whether a list of logins and teams holds an account. `undefined` when only a team that can't be seen might. */
export declare function isListed(inquiry: Inquiry, list: string[], login: Login | undefined): boolean | undefined;
/** Accounts and teams as they stand in a message. */
export declare function named(list: string[]): string;
