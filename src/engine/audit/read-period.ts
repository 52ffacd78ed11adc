import type { Time } from "../../model/facts.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const HOURS: Record<string, number> = { h: 1, d: 24, w: 168 };

const AGO = /^(\d{1,5}) ?(h|hours?|d|days?|w|weeks?)(?: ago)?$/;
const ZONE = /^(?:z|utc|gmt|([+-])([01]\d)(?::?([0-5]\d))?)$/;

/** A text may fit more than one, as 03/04/2026 does. */
const DATES = [
  /^(?<year>\d{4})([-/.])(?<month>\d\d?)(?:\2(?<day>\d\d?)(?:[t ](?<clock>\d\d?:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(?<zone>.*))?)?$/,
  /^(?<day>\d\d?)([-/.])(?<month>\d\d?)\2(?<year>\d{4})$/,
  /^(?<month>\d\d?)([-/.])(?<day>\d\d?)\2(?<year>\d{4})$/,
  /^(?<day>\d\d?)\.? (?<month>[a-z]{3,9})\.?,? (?<year>\d{4})$/,
  /^(?<month>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4})$/,
];

/** A day or a month lasts from its `start` to the next one's. A time of day has no length. */
type Span = { start: Time; end: Time };

/** It completes a sentence that starts with the text. */
type Problem = { problem: string };

function spanOf({ year, month = "", day, clock = "", zone }: Partial<Record<string, string>>): Span | Problem {
  const index = Number(month) ? Number(month) - 1 : MONTHS.findIndex((name) => name.startsWith(month));
  const [hour = 0, minute = 0, second = 0] = clock.split(/\D/).map(Number);
  const parts = [Number(year), index, Number(day ?? 1), hour, minute] as const;
  const date = new Date(Date.UTC(...parts, second));
  // `Date` would roll 30 February over into March.
  const read = [date.getUTCFullYear(), date.getUTCMonth(), date.getUTCDate(), date.getUTCHours(), date.getUTCMinutes()];
  if (read.join() !== parts.join()) return { problem: "is not in the calendar" };
  if (zone === undefined) {
    return { start: date.getTime(), end: day ? date.setUTCDate(parts[2] + 1) : date.setUTCMonth(index + 1) };
  }
  const [isZone, sign, hours = 0, minutes = 0] = ZONE.exec(zone) ?? [];
  if (!isZone) return { problem: "has a time of day without a zone such as Z or +02:00" };
  const start = date.getTime() - (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  return { start, end: start };
}

/** A date, a time or an age as people write it. A day starts at midnight UTC. */
export function readPeriod(given: string, now: Time): Span | Problem {
  const text = given.trim().replace(/\s+/g, " ").toLowerCase();
  const [, count, unit = ""] = AGO.exec(text) ?? [];
  const then = now - Number(count) * (HOURS[unit.charAt(0)] ?? 0) * 3_600_000;
  if (count) return { start: then, end: then };
  const readings = DATES.map((form) => form.exec(text)?.groups)
    .filter((parts) => parts !== undefined)
    .map(spanOf);
  const [one, other = one] = readings.filter((reading) => "start" in reading);
  if (one?.start !== other?.start) return { problem: "could have either the day or the month first" };
  return one ?? readings[0] ?? { problem: "is not a date with a four-digit year" };
}
