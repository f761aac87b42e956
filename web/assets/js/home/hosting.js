// Starting a game: for friends, or against bots.

import { KINDS } from "../game/kinds.js";
import { api } from "../shell/api.js";
import { checkbox, field, form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { account } from "../shell/identity.js";
import { playAs } from "../shell/session.js";
import { KIND_TITLES } from "../shell/words.js";
import { nameField, UNNAMED } from "./naming.js";

const beSomeone = () => playAs(account()?.name ?? UNNAMED);

export async function practise(kind) {
  await beSomeone();
  const { id } = await api.post("/games", { kind, settings: KINDS[kind].practice });
  await api.post(`/games/${id}/bots`, {});
  await api.post(`/games/${id}/start`);
  location.assign(`/games/${id}`);
}

export async function host(kind) {
  await beSomeone(); // listing the decks takes a token
  const decks = (await api.all("/decks", { kind })).filter((deck) => !deck.starter);
  const options = [
    ["", "The starter deck"],
    ...decks.map(({ id, name, audience }) => [id, `${name} (${audience})`]),
  ];

  async function create({ name, deck, ranked, letters, ...settings }) {
    await playAs(name.trim());
    const game = await api.post("/games", {
      kind,
      deck: deck || null,
      ranked,
      settings: { ...settings, letters: letters?.trim() || null },
    });
    location.assign(`/games/${game.id}`);
  }

  openDialog(`Host ${KIND_TITLES[kind]}`, () =>
    form(
      create,
      nameField(),
      field("Deck", { name: "deck", options }),
      settingsFields(KINDS[kind]),
      submit("Create the game", { class: "big" }),
    ),
  );
}

function settingsFields({ lettered, usualRounds, writeSeconds }) {
  const number = (label, name, placeholder, min, max) =>
    field(label, { name, placeholder, min, max, type: "number", inputmode: "numeric" });
  return [
    h(
      ".pair",
      number("Rounds", "rounds", usualRounds, 1, 60),
      number("Seconds to write", "write_seconds", writeSeconds, 1, 600),
    ),
    h(
      "details",
      h("summary", "More settings"),
      h(
        ".stack",
        h(
          ".pair",
          number("Seconds to draw", "draw_seconds", 20, 0, 600),
          number("Seconds to read", "read_seconds", 3, 0, 30),
          number("Seconds to review", "review_seconds", "Auto", 1, 600),
          number("Seconds to vote", "vote_seconds", 30, 1, 600),
        ),
        lettered &&
          field("Letters on the die", {
            name: "letters",
            maxlength: 200,
            placeholder: "ABCDEFGHIJKLMNOPRSTW",
            autocomplete: "off",
            autocapitalize: "characters",
          }),
        h(
          "div",
          lettered && checkbox("Alliteration scores extra", { name: "alliteration" }),
          checkbox("People can join late", { name: "late_join", checked: true }),
          checkbox("Count on the leaderboards", { name: "ranked", checked: true }),
        ),
      ),
    ),
  ];
}
