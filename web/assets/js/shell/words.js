// Numbers, times and lists as people say them.

export const KIND_TITLES = { double_ditto: "Double Ditto", scattergories: "Scattergories" };

const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const lists = new Intl.ListFormat("en-GB");

export const ordinal = (n) => `${n}${SUFFIXES[ordinals.select(n)]}`;
export const count = (n, one, many = `${one}s`) => `${n} ${n === 1 ? one : many}`;
export const tidy = (text) => text.trim().replace(/\s+/g, " ");
export const listed = (items) => lists.format(items);

/** A round of a game goes by its card or its letter, to tell it from a round of the tournament. */
export const turnName = (kind) => (kind === "scattergories" ? "Letter" : "Card");

/** In this device's time zone, which it names. */
export const dayAndTime = (time) =>
  new Date(time).toLocaleString(undefined, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

export function when(time) {
  return new Date(time).toLocaleString(undefined, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
