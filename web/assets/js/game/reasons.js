// The API's codes, in the words of the table.

import { t, tc } from "../shell/language.js";

/** [label, tone] */
const OUTCOMES = {
  ditto: [tc("answer", "Matched"), "good"],
  unmatched: [t("No match"), "plain"],
  unique: [tc("answer", "Unique"), "good"],
  duplicate: [tc("answer", "Shared"), "warn"],
  wrong_letter: [t("Wrong letter"), "bad"],
  repeated: [tc("answer", "Repeated"), "bad"],
  rejected: [t("Thrown out"), "bad"],
};

const LIKENESSES = {
  ruling: t("ruled to match"),
  precedent: t("the league’s tables have agreed before"),
  word_form: t("forms of one word"),
  spelling: t("two spellings"),
  number: t("the same number"),
  filler: t("the same but for small words"),
  prompt: t("the same but for the card’s words"),
  word_order: t("the same words in another order"),
  typo: t("looks like a typo"),
  sound_alike: t("they sound alike"),
  synonym: t("synonyms"),
  abbreviation: t("an abbreviation"),
  paraphrase: t("close in meaning"),
};

export const DOUBTS = {
  not_a_word: t("This doesn’t look like a word or a name"),
  voted_down: t("This has been voted down before"),
  ruled_out: t("The deck’s curator has ruled this out"),
};

/** What decided a vote, where counting the thumbs does not tell. */
export const VOTE_RULES = {
  too_few_against: t("It takes two votes against."),
  challenged_set_aside: t("It was level, so the challenged player’s own vote was set aside."),
  tie: t("On a tie, it stands."),
  doubted: t("A doubted answer needs a majority for it."),
  ruling: t("A referee decided it."),
};

export const outcomeOf = ({ outcome }) => OUTCOMES[outcome] ?? [t("Not judged"), "plain"];
export const likeness = ({ reason }) => LIKENESSES[reason] ?? t("they look alike");
export const textOf = (answer) => answer.text || t("(erased)");
// Translators: your language's quotation marks.
export const quote = (text) => t("“{text}”", { text: `\u2068${textOf({ text })}\u2069` }); // isolated, whichever way it runs
export const quoted = (answer) => quote(answer.text);

/** What is asked of one answer's text, or of two. */
export const question = (texts) =>
  texts.length === 2
    ? t("Do {one} and {other} mean the same?", { one: quote(texts[0]), other: quote(texts[1]) })
    : t("Does {answer} count?", { answer: quote(texts[0]) });
