import type { Guard } from "../rules/model/profile.ts";
import type { Sum, Term } from "../rules/model/sum.ts";
import type { Timer } from "../rules/model/timers.ts";
import { upgradedTimer } from "./format-2.ts";
import { isSameData } from "./same.ts";
import { iconPath } from "./system.ts";

/* Every round writes a creature's timers again, so a field that has its usual value is not stored. */

type StoredPart = [label: Term, value: number, times?: number];
type StoredSum = [label: Term, ...parts: StoredPart[]];

/** Format 1 stored every field, and a shield's guard whole. */
export type StoredTimer = Pick<Timer, "id" | "kind" | "key" | "name" | "maker" | "rounds"> & {
  sums?: [evasion: StoredSum, protection: StoredSum];
  hardened?: [stopsDoubling: boolean, keepsMprot: boolean];
  damage?: unknown;
};

function usualFields({ id, kind, key, rounds, damage }: StoredTimer): Record<string, unknown> {
  const usual = { card: id.split("-")[0], img: iconPath(key), waiting: false, spent: 0, audience: [], length: rounds };
  if (kind === "effect") return { ...usual, text: "", changes: [], status: "none", bleed: 0, wound: false, until: "" };
  if (kind !== "lingering" || !Array.isArray(damage)) return usual;
  return Object.assign(usual, { length: damage.length, harm: "nl", halvesMprot: false });
}

const storedSum = ({ label, parts }: Sum): StoredSum => [
  label,
  ...parts.map(({ label, value, times }): StoredPart => (times ? [label, value, times] : [label, value])),
];

const readSum = ([label, ...parts]: StoredSum): Sum => ({
  label,
  total: parts.reduce((total, [, value]) => total + value, 0),
  parts: parts.map(([label, value, times]) => ({ label, value, ...(times && { times }) })),
});

function storedGuard({ evasion, protection, stopsDoubling, keepsMprot }: Guard): Partial<StoredTimer> {
  const sums: StoredTimer["sums"] = [storedSum(evasion), storedSum(protection)];
  return stopsDoubling || keepsMprot ? { sums, hardened: [stopsDoubling, keepsMprot] } : { sums };
}

export function readTimer(asStored: StoredTimer): Timer {
  const stored = upgradedTimer(asStored);
  const { sums, hardened: [stopsDoubling, keepsMprot] = [false, false], ...fields } = stored;
  const { key, name, maker: holder } = fields;
  const guard = sums && {
    key,
    name,
    holder,
    evasion: readSum(sums[0]),
    protection: readSum(sums[1]),
    stopsDoubling,
    keepsMprot,
  };
  // The fields of each kind of timer pass through unnamed.
  const timer: object = Object.assign(usualFields(stored), fields, guard && { guard });
  return timer as Timer;
}

export function storedTimer(timer: Timer): StoredTimer {
  const usual = usualFields(timer);
  const { id, kind, key, name, maker, rounds } = timer;
  const stored = { id, kind, key, name, maker, rounds };
  for (const [field, value] of Object.entries(timer)) {
    if (field !== "guard" && !isSameData(value, usual[field])) Reflect.set(stored, field, value);
  }
  return timer.kind === "shield" ? Object.assign(stored, storedGuard(timer.guard)) : stored;
}
