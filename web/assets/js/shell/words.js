// Numbers, times and lists as people say them.

import { LANGUAGE, LOCALE, t, tc, tn } from "./language.js";

export const KIND_TITLES = { double_ditto: t("Double Ditto"), scattergories: t("Scattergories") };

const ordinals = new Intl.PluralRules(LANGUAGE, { type: "ordinal" });
const lists = new Intl.ListFormat(LANGUAGE === "en" ? "en-GB" : LANGUAGE);

export function ordinal(n) {
  const form = ordinals.select(n);
  if (form === "one") return tc("ordinal of CLDR’s form one", "{n}st", { n });
  if (form === "two") return tc("ordinal of CLDR’s form two", "{n}nd", { n });
  if (form === "few") return tc("ordinal of CLDR’s form few", "{n}rd", { n });
  return tc("any other ordinal", "{n}th", { n });
}

export const tidy = (text) => text.trim().replace(/\s+/g, " ");

/** "A, B and C". With elements among the items, it gives children for h(). */
export function listed(items) {
  if (items.every((item) => typeof item === "string")) return lists.format(items);
  // Spanish chooses "y" or "e" by the next word, so an element's text is what counts.
  const left = [...items];
  return lists
    .formatToParts(items.map(textOf))
    .map(({ type, value }) => (type === "element" ? left.shift() : value));
}

const textOf = (item) => [item.children ?? item].flat(Infinity).map(String).join("") || "?";

/** "A, B and 3 more" */
export function firstFew(names, most) {
  const rest = names.length - most;
  if (rest <= 0) return listed(names);
  // Translators: the last item of a list of people, as in “Ana, Ben and 3 more”.
  return listed([...names.slice(0, most), tn("{count} more", "{count} more", rest)]);
}

/** Whole sentences as children for h(), less any that are false. */
export const sentences = (...all) =>
  all.filter(Boolean).flatMap((one, i) => (i ? [" ", one] : [one]));

const languages = new Intl.DisplayNames(LANGUAGE, { type: "language" });

/** "German", for a deck's "de" or "de-AT". */
export const languageName = (tag) => languages.of(tag.split("-")[0]);

/** A round of a game goes by its card or its letter, to tell it from a round of the tournament. */
export const turnTitle = (kind, number) =>
  kind === "scattergories" ? t("Letter {number}", { number }) : t("Card {number}", { number });

export const turnOf = (kind, number, total) =>
  kind === "scattergories"
    ? t("Letter {number} of {total}", { number, total })
    : t("Card {number} of {total}", { number, total });

export const turnCount = (kind, turns) =>
  kind === "scattergories"
    ? tn("{count} letter", "{count} letters", turns)
    : tn("{count} card", "{count} cards", turns);

/** In this device's time zone, which it names. */
export const dayAndTime = (time) =>
  new Date(time).toLocaleString(LOCALE, {
    weekday: "short",
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
  });

export function when(time) {
  return new Date(time).toLocaleString(LOCALE, {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
  });
}
