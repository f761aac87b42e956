// The API's codes, in the words of the table.

/** [label, tone] */
const OUTCOMES = {
  ditto: ["Matched", "good"],
  unmatched: ["No match", "plain"],
  unique: ["Unique", "good"],
  duplicate: ["Shared", "warn"],
  wrong_letter: ["Wrong letter", "bad"],
  repeated: ["Repeated", "bad"],
  rejected: ["Thrown out", "bad"],
};

const LIKENESSES = {
  ruling: "ruled to match",
  precedent: "the league’s tables have agreed before",
  word_form: "forms of one word",
  spelling: "two spellings",
  number: "the same number",
  filler: "the same but for small words",
  prompt: "the same but for the card’s words",
  word_order: "the same words in another order",
  typo: "looks like a typo",
  sound_alike: "they sound alike",
  synonym: "synonyms",
  abbreviation: "an abbreviation",
  paraphrase: "close in meaning",
};

export const DOUBTS = {
  not_a_word: "This doesn’t look like a word or a name",
  voted_down: "This has been voted down before",
  ruled_out: "The deck’s curator has ruled this out",
};

/** What decided a vote, where counting the thumbs does not tell. */
export const VOTE_RULES = {
  too_few_against: "It takes two votes against.",
  challenged_set_aside: "It was level, so the challenged player’s own vote was set aside.",
  tie: "On a tie, it stands.",
  doubted: "A doubted answer needs a majority for it.",
  ruling: "A referee decided it.",
};

export const outcomeOf = ({ outcome }) => OUTCOMES[outcome] ?? ["Not judged", "plain"];
export const likeness = ({ reason }) => LIKENESSES[reason] ?? "they look alike";
export const textOf = (answer) => answer.text || "(erased)";
export const quote = (text) => `“\u2068${textOf({ text })}\u2069”`; // isolated, whichever way it runs
export const quoted = (answer) => quote(answer.text);

/** What is asked of one answer's text, or of two. */
export const question = (texts) =>
  texts.length === 2
    ? `Do ${texts.map(quote).join(" and ")} mean the same?`
    : `Does ${quote(texts[0])} count?`;
