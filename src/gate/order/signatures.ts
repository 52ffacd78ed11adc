import type { Commit, Login, Review, Time } from "../../model/facts.ts";
import { readBullets } from "../../order/read-bullets.ts";
import { isBot, isListed, isUntampered, sameAccount } from "../accounts.ts";
import type { Inquiry } from "../inquiry.ts";
import { askedForWork } from "../review/eligibility.ts";
import { buildsOn, type OrderVersions, type Version } from "./versions.ts";

/** A coordinator's signature on one blob of the order, in a commit or in a review. */
export interface Signature {
  by: Login;
  /** Absent when another account has edited the review, so that what it signed can't be told. */
  blob?: string;
  /** The forge's time for a review. For a commit it is the signer's own, which the signature covers. */
  at?: Time;
  version?: Version;
  /** With its place among the pull request's reviews, as several may share a second. */
  review?: Review & { position: number };
  /** The returns that the review names. */
  attests?: string[];
  /** Why it signs nothing, as a phrase. It still retires earlier signatures. */
  voided?: string;
  /** Only a team that can't be read would tell whether the signer is a coordinator. */
  doubtful: boolean;
}

const BLOB_ID = /^`?([\da-f]{64}|[\da-f]{40})(?![\da-z])/i;

export function isValid({ voided, doubtful }: Signature): boolean {
  return voided === undefined && !doubtful;
}

/**
 * Whether a commit's signature is its signer's own act. The forge also signs a squash in the name of a pull request's
 * author, and anyone who can push can add to that pull request, retarget it and squash it.
 */
export function signedInPerson(inquiry: Inquiry, { oid, signedByForge }: Commit): boolean {
  return !signedByForge || !!inquiry.ask({ kind: "merges-of", oid })?.every(({ commit }) => commit !== oid);
}

/** Agents often run under a person's login and key, so the account behind the work can't vouch for it. */
export function isSecondParty(inquiry: Inquiry, signer: Login): boolean {
  if (inquiry.policy.order["self-sign"]) return true;
  return !sameAccount(signer, inquiry.pull.author) && !askedForWork(inquiry, signer);
}

function signatureOfCommit(inquiry: Inquiry, version: Version): Signature[] {
  const { commit, blob } = version;
  // Whoever signs a merge did not write the text that git merged for them.
  if (commit.signer === undefined || commit.parentCount > 1) return [];
  const listed = isListed(inquiry, inquiry.policy.order.coordinators, commit.signer);
  if (listed === false || (listed && !signedInPerson(inquiry, commit))) return [];
  return [{ by: commit.signer, blob, at: commit.committedAt, version, doubtful: !listed }];
}

function signaturesInReview(inquiry: Inquiry, review: Review, position: number): Signature[] {
  const { author: by, at, body, edited, state, canPush } = review;
  const blobsOf = (key: string): string[] =>
    readBullets(body, [key]).flatMap(({ value }) => BLOB_ID.exec(value)?.[1]?.toLowerCase() ?? []);
  const blobs = blobsOf("order");
  if (by === undefined || (blobs.length === 0 && !edited)) return [];
  const listed = isListed(inquiry, inquiry.policy.order.coordinators, by);
  if (listed === false) return [];
  const signature = { by, at, review: { ...review, position }, doubtful: !listed };
  if (!isUntampered(inquiry, review)) return [{ ...signature, voided: "was edited by another account" }];
  const hasAccess = canPush || isBot(by, inquiry.conventions);
  const voided = state === "dismissed" ? "was dismissed" : hasAccess ? undefined : "is void, since they can't push";
  const attests = blobsOf("return");
  return blobs.map((blob) => ({ ...signature, blob, voided, attests }));
}

/** Oldest first, the void ones too. */
export function signaturesInReviews(inquiry: Inquiry): Signature[] {
  if (inquiry.policy.order.coordinators.length === 0) return [];
  const reviews = [...inquiry.pull.reviews.entries()];
  return inquiry.each(reviews, ([position, review]) => signaturesInReview(inquiry, review, position)).flat();
}

/** Every signature in a pull request, the void ones too. */
export function signaturesOf(inquiry: Inquiry, { all, incomplete }: OrderVersions): Signature[] {
  const inCommits = (): Signature[] => inquiry.each(all, (version) => signatureOfCommit(inquiry, version)).flat();
  const signatures = inquiry.each([inCommits, signaturesInReviews], (find) => find(inquiry)).flat();
  // An edit may hide a signature on another version, but not on an order that has had only one.
  const hasOneVersion = !incomplete && new Set(all.map(({ blob }) => blob)).size === 1;
  return hasOneVersion ? signatures.map((one) => ({ ...one, blob: one.blob ?? all[0]?.blob })) : signatures;
}

/** Whether a signature comes later than another, on other text. Where nothing tells, each retires the other. */
export function retires(later: Signature, earlier: Signature): boolean {
  if (later.blob === earlier.blob) return false;
  if (later.review && earlier.review) return later.review.position > earlier.review.position;
  if (later.version && earlier.version) {
    if (buildsOn(later.version, earlier.version)) return true;
    if (buildsOn(earlier.version, later.version) || later.version.commit === earlier.version.commit) return false;
    if (later.at === earlier.at) return later.version.era >= earlier.version.era;
  }
  return (later.at ?? Infinity) >= (earlier.at ?? -Infinity);
}
