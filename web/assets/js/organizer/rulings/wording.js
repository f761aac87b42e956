// Rulings and their subjects, as a referee would say them.

import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { count, listed, turnName } from "../../shell/words.js";
import { desk, kindIn } from "../desk/desk.js";

const MOST_NAMED = 6;

export const isPair = (subject) => subject.a != null;
export const textsOf = (subject) => (isPair(subject) ? [subject.a, subject.b] : [subject.answer]);
export const holds = (ruling) => (isPair(ruling) ? ruling.same : ruling.stands);

/** The fields that say which way a ruling on this subject goes. */
export const verdict = (subject, way) => (isPair(subject) ? { same: way } : { stands: way });

export function quoted(subject) {
  const [one, other] = textsOf(subject).map((text) => h("b", named(text)));
  return other ? [one, " and ", other] : one;
}

export function verdictWords(subject, way) {
  if (isPair(subject)) return way ? "They match" : "They differ";
  return way ? "It stands" : "It is void";
}

export const cardTitle = (number, round = desk.ruling) => `${turnName(kindIn(round))} ${number}`;
export const onCard = ({ round, prompt }) => [cardTitle(round), prompt && [": ", named(prompt)]];

export function tableList(numbers) {
  if (numbers.length > MOST_NAMED) return count(numbers.length, "table");
  return `${numbers.length === 1 ? "table" : "tables"} ${listed(numbers.map(String))}`;
}
