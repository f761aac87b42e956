// Pairs of players who keep matching on answers that nobody else gave.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { rowButton } from "../../shell/controls.js";
import { h } from "../../shell/dom.js";
import { named } from "../../shell/parts.js";
import { count } from "../../shell/words.js";
import { path } from "../desk/desk.js";
import { cardTitle } from "./wording.js";

// Read only when asked for: the desk's screen is often in sight of the players.
let pairs = null;

export function unusualMatches() {
  const toggle = async () => (pairs = pairs ? null : await api.all(`${path}/unusual-matches`));
  return panel(
    "Unusual matches",
    rowButton(pairs ? "Hide" : "Show", "unusual matches", toggle),
    h(
      "p.muted",
      "Pairs of players who keep matching on answers that nobody else in the hall gave. Friends ",
      "often think alike, so this proves nothing. Only staff see it, and it changes no score.",
    ),
    pairs && (pairs.length ? h("ul.list", pairs.map(pair)) : h("p", "No pair stands out.")),
  );
}

function pair({ players: [one, other], cards_together, usual, matches }) {
  return h(
    "li",
    { key: `${one.id} ${other.id}` },
    h(
      ".grow.stack.tight",
      h("h3", named(one.name), " and ", named(other.name)),
      h(
        "p",
        `${count(matches.length, "such match", "such matches")} on `,
        `${count(cards_together, "card")}. Other pairs average ${usual.toFixed(1)}.`,
      ),
      h("ul", matches.map(evidence)),
    ),
  );
}

function evidence({ round, table, card, prompt, texts, players_asked }) {
  const [one, other] = texts.map((text) => h("b", named(text)));
  return h(
    "li",
    texts[0] === texts[1] ? one : [one, " and ", other],
    " for ",
    h("q", named(prompt)),
    h(
      "p.hint",
      `Round ${round}, table ${table}, ${cardTitle(card, round).toLowerCase()}. `,
      `2 of the ${players_asked} who answered.`,
    ),
  );
}
