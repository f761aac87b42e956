// Why an answer on the sheet will not count, while there is time to change it.

import { inDeck } from "../shell/deck-language.js";
import { t } from "../shell/language.js";
import { tidy } from "../shell/words.js";
import { DOUBTS } from "./reasons.js";

const LONGEST_ARTICLE = 4;

/** The server's word on what it has saved. For newer text, only what is plain without it. */
export function warningFor(round, answers, slot) {
  const text = tidy(answers[slot]);
  const judged = round.answers.find((answer) => answer.slot === slot && answer.text === text);
  const earlier = answers
    .slice(0, slot)
    .some((other) => tidy(other).toLowerCase() === text.toLowerCase());
  const wrong = judged ? judged.outcome === "wrong_letter" : plainlyWrong(text, round.letter);
  if (wrong) return mustStartWith(round.letter);
  if (text && (earlier || judged?.outcome === "repeated"))
    return t("Already on your sheet, so it counts once.");
  if (judged?.doubt === "ruled_out")
    return t("The deck’s curator has ruled this out, so it scores nothing.");
  return judged?.doubt
    ? `${DOUBTS[judged.doubt]}. ${t("It counts, unless it is voted down.")}`
    : null;
}

const mustStartWith = (letter) =>
  (inDeck().lang ?? "en").startsWith("en")
    ? // Translators: said of an English deck, so keep its articles in English.
      t("Must start with {letter}, after any “A” or “The”.", { letter })
    : t("Must start with {letter}, after any article.", { letter });

// Accents, other scripts and each language's articles are the server's to judge.
function plainlyWrong(text, letter) {
  const word = /^[a-z]+/i.exec(text)?.[0] ?? "";
  return (
    /^[A-Z]$/.test(letter) && word.length > LONGEST_ARTICLE && word[0].toUpperCase() !== letter
  );
}
