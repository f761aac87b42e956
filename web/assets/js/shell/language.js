// @ts-check
// The page's language, which the server chose, and messages in it. `make messages` finds them in
// the source, so each is written out as a plain string.

export const LANGUAGE = document.documentElement.lang;
export const LANGUAGES = document.documentElement.dataset.languages?.split(" ") ?? [];

/** For numbers and dates: the reader's own region, where their browser names one. */
export const LOCALE = navigator.languages.find((tag) => tag.split("-")[0] === LANGUAGE) ?? LANGUAGE;

const { messages, samples } = window.catalogue ?? { messages: {}, samples: [] };
const plurals = new Intl.PluralRules(LANGUAGE);
const numbers = new Intl.NumberFormat(LOCALE, { maximumFractionDigits: 2 });
// A catalogue numbers its plural forms, where Intl names them. Each form has a sample to go by.
const forms = samples.map((sample) => plurals.select(sample));

/**
 * Text, or children for h() if any value is an element.
 * @template Values
 * @typedef {Values[keyof Values] extends string | number | null | undefined ? string : unknown[]} Filled
 */

/**
 * t("{name} is drawing", { name: named(player.name) })
 * @template {object} [Values={}]
 * @param {string} message
 * @param {Values} [values]
 */
export const t = (message, values) => fill(messages[message]?.[0] ?? message, values);

/**
 * For words that English uses in more than one sense: tc("verb", "Draw")
 * @template {object} [Values={}]
 * @param {string} context
 * @param {string} message
 * @param {Values} [values]
 */
export const tc = (context, message, values) =>
  fill(messages[`${context}\u0004${message}`]?.[0] ?? message, values);

/**
 * tn("{count} point", "{count} points", score)
 * @template {object} [Values={}]
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function tn(one, many, count, values) {
  const form = messages[one]?.at(forms.indexOf(plurals.select(count)));
  return /** @type {Filled<Values>} */ (
    fill(form ?? (count === 1 ? one : many), { count, ...values })
  );
}

/** @param {number} number */
export const figure = (number) => numbers.format(number);

/**
 * @template {object} Values
 * @param {string} message
 * @param {Values} [values]
 */
function fill(message, values) {
  const parts = message.split(/\{(\w+)\}/).map((part, index) => {
    const value = index % 2 ? Reflect.get(values ?? {}, part) : part;
    return typeof value === "number" ? figure(value) : value;
  });
  const rich = parts.some((part) => part && typeof part === "object");
  return /** @type {Filled<Values>} */ (rich ? parts : parts.join(""));
}
