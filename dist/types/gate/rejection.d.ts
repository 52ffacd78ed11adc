import type { Login, Review } from "./facts.ts";
import type { Finding } from "./finding.ts";
import type { Inquiry } from "./inquiry.ts";
import type { Place } from "./order-places.ts";
/** Why a request for changes stands, as a phrase, or `undefined` when it was dismissed by someone who may. */
export declare function whyItStands(inquiry: Inquiry, { state, author, dismissal }: Review, places: Place[]): string | undefined;
export declare function rejected(reviewer: Login, why: string): Finding;
