// Starting a game: for friends, or against bots.

import { KINDS } from "../game/kinds.js";
import { settingsFields, settingsFrom } from "../game/settings.js";
import { api } from "../shell/api.js";
import { checkbox, field, form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { account } from "../shell/identity.js";
import { redraw } from "../shell/screen.js";
import { playAs } from "../shell/session.js";
import { KIND_TITLES } from "../shell/words.js";
import { nameField, UNNAMED } from "./naming.js";

const OWN = "own";
const PACES = [
  ["live", "Live, all together"],
  ["own", "Each at their own pace, over days"],
];

const beSomeone = () => playAs(account()?.name ?? UNNAMED);

export async function practise(kind) {
  await beSomeone();
  const { id } = await api.post("/games", { kind, settings: KINDS[kind].practice });
  await api.post(`/games/${id}/bots`, {});
  await api.post(`/games/${id}/start`);
  location.assign(`/games/${id}`);
}

/** A game, in which the host has a seat; or a `room`, in which they need not. */
export async function host(kind, { room = false } = {}) {
  await beSomeone(); // listing the decks takes a token
  const decks = (await api.all("/decks", { kind })).filter((deck) => !deck.starter);
  const options = [
    ["", "The starter deck"],
    ...decks.map(({ id, name, audience }) => [id, `${name} (${audience})`]),
    [OWN, "My own cards"],
  ];
  const leagues = await Promise.all(
    [...new Set(decks.map(({ league }) => league))]
      .filter(Boolean)
      .map((id) => api.get(`/leagues/${id}`)),
  );
  const filtered = () => {
    const deck = decks.find(({ id }) => id === chosen.deck);
    return leagues.some(({ id, family_filter }) => family_filter && id === deck?.league);
  };
  const chosen = { deck: "", pace: "live" };
  const onchange = ({ target }) => {
    chosen[target.name] = target.value;
    redraw();
  };

  async function create({ name, deck, cards, ranked, closes_at, ...settings }) {
    await playAs(name.trim());
    const route = room ? "/rooms" : "/games";
    const made = await api.post(route, {
      kind,
      ranked,
      ...(deck === OWN ? { cards: cards.split("\n") } : { deck: deck || null }),
      settings: {
        ...settingsFrom(settings),
        closes_at: closes_at && new Date(closes_at).toISOString(),
      },
    });
    location.assign(`${route}/${made.id}`);
  }

  const more = room
    ? checkbox("The players are the jury", { name: "jury", checked: true })
    : checkbox("Count on the leaderboards", { name: "ranked", checked: true });
  openDialog(`Host ${room ? "a room of " : ""}${KIND_TITLES[kind]}`, () =>
    form(
      create,
      nameField(),
      field("Deck", { name: "deck", options, onchange }),
      chosen.deck === OWN &&
        field(KINDS[kind].lettered ? "Categories" : "Prompts", {
          name: "cards",
          rows: 5,
          required: true,
          hint: `One a line${KINDS[kind].lettered ? ", 3 to 20 of them" : ""}. The game is then unranked.`,
        }),
      room && field("Pace", { name: "pace", options: PACES, onchange }),
      chosen.pace === "own" &&
        field("Closes", {
          name: "closes_at",
          type: "datetime-local",
          required: true,
          hint: "Within 14 days.",
        }),
      settingsFields(kind, { room, more, filtered: filtered() }),
      submit(room ? "Open the room" : "Create the game", { class: "big" }),
    ),
  );
}
