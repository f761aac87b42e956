// After a room: the podium, my place, and a few lines to share.

import { listingQuestion } from "../game/listing.js";
import { headline, podium } from "../game/podium.js";
import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { figure, t, tc, tn } from "../shell/language.js";
import { avatar, figures, splash } from "../shell/parts.js";
import { copy } from "../shell/sharing.js";
import { KIND_TITLES, ordinal } from "../shell/words.js";
import { cardChooser, shownRound } from "./cards.js";
import { laureates, topTen } from "./parts.js";
import { revealedCard } from "./review.js";

export function ending(room, onward) {
  const { game, me } = room;
  const finished = game.status === "finished" && game.top.length > 0;
  const why =
    game.abandoned_because === "voided"
      ? t("The organizer has taken this round back.")
      : t("No card was scored.");
  return h(
    ".stack.screen",
    { key: "ending" },
    finished
      ? [
          h(".center", h("p.eyebrow", KIND_TITLES[game.kind]), h("h1", roomHeadline(game))),
          podium(laureates(game.top), avatar),
          myPlace(game),
        ]
      : splash(tc("tiles, 6 letters at most", "END"), t("This room has no result"), why),
    onward,
    finished && [
      listingQuestion(room),
      me && button([icon("copy"), t("Share my result")], () => share(room), { class: "primary" }),
      h("section.card", h("h2", t("The top ten")), topTen(game.top, me)),
      h(
        "details",
        h("summary", t("The answers")),
        h(".stack", cardChooser(room), revealedCard(room, shownRound(room))),
      ),
    ],
    h("a.button", { href: "/" }, t("Home")),
  );
}

export const roomHeadline = ({ top, me }) =>
  headline(
    laureates(top).filter(({ place }) => place === 1),
    me,
  );

export const myPlace = ({ me, player_count }) =>
  me?.place &&
  figures(
    [
      [
        ordinal(me.place),
        tc("under a rank", "of {total}", {
          total: Math.max(player_count, me.place),
        }),
      ],
      [figure(me.score), t("Points")],
      me.moved !== 0 && [Math.abs(me.moved), me.moved > 0 ? t("Places up") : t("Places down")],
    ],
    { class: "card" },
  );

/** It gives away no card and no answer. */
async function share({ game, me, path, reader }) {
  const numbers = Array.from({ length: game.round.number }, (_, n) => n + 1);
  const rounds = await Promise.all(numbers.map((n) => reader.client.get(`${path}/rounds/${n}`)));
  const square = ({ chance }) => (chance >= 0.75 ? "🟩" : chance >= 0.25 ? "🟨" : "⬜");
  const cards = rounds.map(({ answers }) => answers.map(square).join("") || "–");
  const text = [
    `Wordnight · ${KIND_TITLES[game.kind]}`,
    tn(
      "{place} of {total}, with {count} point",
      "{place} of {total}, with {count} points",
      me.score,
      { place: ordinal(me.place), total: Math.max(game.player_count, me.place) },
    ),
    cards.join(game.round.letter ? "\n" : " "),
  ].join("\n");
  await (navigator.share ? navigator.share({ text }).catch(() => {}) : copy(text));
}
