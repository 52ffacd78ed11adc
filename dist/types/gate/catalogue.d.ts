import { type OrderKey } from "../order/record.ts";
export interface CatalogueEntry {
    /** The state that it leads to. A notice holds nothing up. */
    effect: "refused" | "waiting" | "notice";
    meaning: string;
    remedy: string;
}
/** Every code that the gate gives. The texts are Markdown, and `docs/refusals.md` is generated from them. */
export declare const CATALOGUE: {
    "doc-h1-missing": CatalogueEntry;
    "doc-unreadable": CatalogueEntry;
    "doc-too-large": CatalogueEntry;
    "doc-too-complex": CatalogueEntry;
    "order-missing": CatalogueEntry;
    "order-inherited": CatalogueEntry;
    "order-ambiguous": CatalogueEntry;
    "order-<key>-missing": CatalogueEntry;
    "order-<key>-invalid": CatalogueEntry;
    "order-unsigned": CatalogueEntry;
    "repo-mismatch": CatalogueEntry;
    "branch-mismatch": CatalogueEntry;
    "base-mismatch": CatalogueEntry;
    "fork-point-mismatch": CatalogueEntry;
    "worktree-mismatch": CatalogueEntry;
    "cap-usd-exceeded": CatalogueEntry;
    "wall-exceeded": CatalogueEntry;
    "model-not-allowed": CatalogueEntry;
    "backend-not-allowed": CatalogueEntry;
    "capability-not-allowed": CatalogueEntry;
    "task-unsafe": CatalogueEntry;
    "review-class-unknown": CatalogueEntry;
    "review-verdict-missing": CatalogueEntry;
    "review-verdict-stale": CatalogueEntry;
    "review-verdict-rejected": CatalogueEntry;
    "review-reviewer-ineligible": CatalogueEntry;
    "team-unreadable": CatalogueEntry;
    "sibling-refused": CatalogueEntry;
    "pull-too-large": CatalogueEntry;
    "policy-invalid": CatalogueEntry;
    "forge-unreadable": CatalogueEntry;
    "unknown-offline": CatalogueEntry;
    "order-has-no-state": CatalogueEntry;
    "order-key-misspelt": CatalogueEntry;
    "order-amended": CatalogueEntry;
    "order-ignored": CatalogueEntry;
    "order-uncommitted": CatalogueEntry;
    "review-weakened": CatalogueEntry;
    "title-differs": CatalogueEntry;
    "merged-unverified": CatalogueEntry;
};
export type CatalogueCode = keyof typeof CATALOGUE;
type KeyCode = `order-${OrderKey}-${"missing" | "invalid"}`;
export type Code = Exclude<CatalogueCode, `order-<key>-${string}`> | KeyCode;
/** The catalogue's name for a code: the codes about single keys share two entries. */
export declare function catalogueCode(code: Code): CatalogueCode;
export {};
