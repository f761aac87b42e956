// Numbers, times and lists as people say them.

export const KIND_TITLES = { double_ditto: "Double Ditto", scattergories: "Scattergories" };

const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const lists = new Intl.ListFormat("en-GB");

export const ordinal = (n) => `${n}${SUFFIXES[ordinals.select(n)]}`;
export const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
export const listed = (items) => lists.format(items);

export function when(time) {
  return new Date(time).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
