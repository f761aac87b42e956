// Pairs of players who keep matching on answers that nobody else gave.

import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { written } from "../../shell/deck-language.js";
import { h } from "../../shell/dom.js";
import { t, tn } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { listed } from "../../shell/words.js";
import { path } from "../desk/desk.js";
import { cardTitle, inBold } from "./wording.js";

// Read only when asked for: the desk's screen is often in sight of the players.
let pairs = null;

export function unusualMatches() {
  const toggle = async () => (pairs = pairs ? null : await api.all(`${path}/unusual-matches`));
  return panel(
    t("Unusual matches"),
    button(pairs ? t("Hide") : t("Show"), toggle, {
      class: "small",
      "aria-label": pairs ? t("Hide unusual matches") : t("Show unusual matches"),
    }),
    h(
      "p.muted",
      t(
        "Pairs of players who keep matching on answers that nobody else in the hall gave. Friends often think alike, so this proves nothing. Only staff see it, and it changes no score.",
      ),
    ),
    pairs && (pairs.length ? h("ul.list", pairs.map(pair)) : h("p", t("No pair stands out."))),
  );
}

function pair({ players: [one, other], cards_together, usual, matches }) {
  return h(
    "li",
    { key: `${one.id} ${other.id}` },
    h(
      ".grow.stack.tight",
      h("h3", listed([named(one.name), named(other.name)])),
      h(
        "p",
        tn("{count} such match", "{count} such matches", matches.length),
        " · ",
        tn("{count} card together", "{count} cards together", cards_together),
        " · ",
        t("Other pairs average {number}", { number: Math.round(usual * 10) / 10 }),
      ),
      h("ul", matches.map(evidence)),
    ),
  );
}

function evidence({ round, table, card, prompt, texts, players_asked }) {
  const answers = inBold([...new Set(texts)]);
  const facts = [
    t("Round {number}", { number: round }),
    t("Table {number}", { number: table }),
    cardTitle(card, round),
    t("2 of the {number} who answered", { number: players_asked }),
  ];
  return h(
    "li",
    t("{answers} for {card}", { answers, card: h("q", written(prompt)) }),
    h("p.hint", facts.join(" · ")),
  );
}
