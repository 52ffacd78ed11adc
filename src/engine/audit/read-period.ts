import type { Time } from "../../model/facts.ts";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const HOURS: Record<string, number> = { h: 1, d: 24, w: 168 };

const AGO = /^(\d{1,5}) ?(h|hours?|d|days?|w|weeks?)(?: ago)?$/;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)(?:\2(\d\d?)(?:[t ](\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(.*))?)?$/;
const ZONE = /^(?:z|utc|gmt|([+-])([01]\d)(?::?([0-5]\d))?)$/;
const YEAR_LAST = /^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/;
const NAMED_MONTH =
  /^(?:(?<day>\d\d?)\.? (?<month>[a-z]{3,9})\.?|(?<month2>[a-z]{3,9})\.? (?<day2>\d\d?)),? (?<year>\d{4})$/;

/** `problem` completes a sentence that starts with the text. */
export type Moment = { time: Time } | { problem: string };

/** `Date` would roll 30 February over into March. */
function utc(...parts: (string | number | undefined)[]): Moment {
  const [year = 0, month = 1, day = 1, hour = 0, minute = 0, second = 0] = parts.map((part) =>
    part === undefined ? undefined : Number(part),
  );
  const date = new Date(Date.UTC(year, month - 1, day, hour, minute, second));
  const real = date.getUTCMonth() === month - 1 && date.getUTCDate() === day && minute < 60 && second < 60;
  return real && date.getUTCFullYear() === year ? { time: date.getTime() } : { problem: "is not in the calendar" };
}

function yearFirst([, year, , month, day, hour, minute, second, zone]: RegExpExecArray): Moment {
  const read = utc(year, month, day, hour, minute, second);
  if (zone === undefined || "problem" in read) return read;
  const match = ZONE.exec(zone);
  if (!match) return { problem: "has a time of day without a zone such as Z or +02:00" };
  const [, sign = "+", hours = 0, minutes = 0] = match;
  return { time: read.time - Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes)) * 60_000 };
}

function yearLast([, one, , other, year]: RegExpExecArray): Moment {
  const [dayFirst, monthFirst] = [utc(year, other, one), utc(year, one, other)];
  if ("problem" in dayFirst) return monthFirst;
  return "problem" in monthFirst || dayFirst.time === monthFirst.time
    ? dayFirst
    : { problem: "could have either the day or the month first" };
}

function read(text: string, now: Time): Moment {
  const [, count, unit = ""] = AGO.exec(text) ?? [];
  if (count) return { time: now - Number(count) * (HOURS[unit.charAt(0)] ?? 0) * 3_600_000 };
  const [first, last] = [YEAR_FIRST.exec(text), YEAR_LAST.exec(text)];
  if (first) return yearFirst(first);
  if (last) return yearLast(last);
  const { day, day2, month, month2, year } = NAMED_MONTH.exec(text)?.groups ?? {};
  const index = MONTHS.findIndex((name) => name.startsWith(month ?? month2 ?? "?"));
  return index < 0 ? { problem: "is not a date with a four-digit year" } : utc(year, index + 1, day ?? day2);
}

function tidied(text: string): string {
  return text.trim().replace(/\s+/g, " ").toLowerCase();
}

/** The first moment after a period. A day, or a month, that is named without a time belongs to it whole. */
export function readUntil(given: string, now: Time): Moment {
  const text = tidied(given);
  const start = read(text, now);
  if ("problem" in start || AGO.test(text) || text.includes(":")) return start;
  const date = new Date(start.time);
  return {
    time: /^\d{4}\D\d\d?$/.test(text)
      ? date.setUTCMonth(date.getUTCMonth() + 1)
      : date.setUTCDate(date.getUTCDate() + 1),
  };
}

/** The start of a period. A day starts at midnight UTC. */
export function readSince(text: string, now: Time): Moment {
  const since = read(tidied(text), now);
  return "time" in since && since.time > now ? { problem: "is in the future" } : since;
}
