// Rulings and their subjects, as a referee would say them.

import { written } from "../../shell/deck-language.js";
import { h } from "../../shell/dom.js";
import { t, tc, tn } from "../../shell/language.js";
import { listed, turnTitle } from "../../shell/words.js";
import { desk, kindIn } from "../desk/desk.js";

const MOST_NAMED = 6;

export const isPair = (subject) => subject.a != null;
export const textsOf = (subject) => (isPair(subject) ? [subject.a, subject.b] : [subject.answer]);
export const holds = (ruling) => (isPair(ruling) ? ruling.same : ruling.stands);

/** The fields that say which way a ruling on this subject goes. */
export const verdict = (subject, way) => (isPair(subject) ? { same: way } : { stands: way });

export const inBold = (texts) => listed(texts.map((text) => h("b", written(text))));
export const quoted = (subject) => inBold(textsOf(subject));

export function verdictWords(subject, way) {
  if (isPair(subject)) return way ? t("They match") : t("They differ");
  return way ? tc("an answer", "It stands") : tc("an answer", "It is void");
}

export const cardTitle = (number, round = desk.ruling) => turnTitle(kindIn(round), number);
export const onCard = ({ round, prompt }) => [cardTitle(round), prompt && [": ", written(prompt)]];

/** To stand alone, or after a colon. */
export function tableList(numbers) {
  if (numbers.length > MOST_NAMED) return tn("{count} table", "{count} tables", numbers.length);
  return tn("table {numbers}", "tables {numbers}", numbers.length, {
    numbers: listed(numbers.map(String)),
  });
}
