export interface Figure {
  name: string;
  value: number;
  unit: string;
  target?: [relation: keyof typeof RELATIONS, limit: number];
  note?: string;
  /** policy-bot's figure for the same thing, which this benchmark doesn't measure. */
  policyBot?: number;
}

const RELATIONS = {
  under: (value: number, limit: number) => value < limit,
  "at most": (value: number, limit: number) => value <= limit,
  "at least": (value: number, limit: number) => value >= limit,
};

export function isMiss({ value, target }: Figure): boolean {
  return target !== undefined && !RELATIONS[target[0]](value, target[1]);
}

export function rounded(value: number): string {
  return value.toLocaleString("en", { maximumFractionDigits: value < 2 ? 3 : value < 100 ? 1 : 0 });
}

export function renderFigure(figure: Figure): string {
  const { name, value, unit, target, note, policyBot } = figure;
  const against = (other: number): string =>
    other === 0 ? "0" : `${rounded(other)}, ratio ${(value / other).toFixed(2)}`;
  const remarks = [
    target && `${isMiss(figure) ? "MISSED" : "met"}: ${target[0]} ${against(target[1])}`,
    note,
    policyBot && `policy-bot ${against(policyBot)} (measured elsewhere, not in this run)`,
  ];
  return `  ${name.padEnd(58)} ${rounded(value).padStart(7)} ${unit.padEnd(6)} ${remarks.filter(Boolean).join("; ")}`.trimEnd();
}
