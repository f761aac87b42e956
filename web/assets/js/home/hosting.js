// Starting a game: for friends, or against bots.

import { KINDS } from "../game/kinds.js";
import { settingsFields, settingsFrom } from "../game/settings.js";
import { api } from "../shell/api.js";
import { checkbox, field, form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { account } from "../shell/identity.js";
import { LANGUAGE, t, tc } from "../shell/language.js";
import { redraw } from "../shell/screen.js";
import { playAs } from "../shell/session.js";
import { KIND_TITLES } from "../shell/words.js";
import { inReadersOrder, practiceDeck } from "./decks.js";
import { nameField, playUnnamed } from "./naming.js";

const OWN = "own";
const PACES = [
  ["live", t("Live, all together")],
  ["own", t("Each at their own pace, over days")],
];

const AUDIENCES = { kids: t("Kids"), family: t("Family"), teens: t("Teens"), adults: t("Adults") };

const beSomeone = () => (account() ? playAs(account().name) : playUnnamed());

export async function practise(kind) {
  await beSomeone();
  // With none named, bots get the English one.
  const deck = LANGUAGE === "en" ? null : practiceDeck(await api.all("/decks", { kind }))?.id;
  const { id } = await api.post("/games", { kind, deck, settings: KINDS[kind].practice });
  await api.post(`/games/${id}/bots`, {});
  await api.post(`/games/${id}/start`);
  location.assign(`/games/${id}`);
}

function option({ id, name, audience, starter, language }) {
  return [
    id,
    starter && language === LANGUAGE ? t("The starter deck") : `${name} (${AUDIENCES[audience]})`,
  ];
}

/** A game, in which the host has a seat; or a `room`, in which they need not. */
export async function host(kind, { room = false } = {}) {
  await beSomeone(); // listing the decks takes a token
  const decks = inReadersOrder(await api.all("/decks", { kind }));
  const options = [...decks.map(option), [OWN, t("My own cards")]];
  const leagues = await Promise.all(
    [...new Set(decks.map(({ league }) => league))]
      .filter(Boolean)
      .map((id) => api.get(`/leagues/${id}`)),
  );
  const chosenDeck = () => decks.find(({ id }) => id === chosen.deck);
  const filtered = () =>
    leagues.some(({ id, family_filter }) => family_filter && id === chosenDeck()?.league);
  const chosen = { deck: options[0][0], pace: "live" };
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
      ...(deck === OWN ? { cards: cards.split("\n"), language: LANGUAGE } : { deck }),
      settings: {
        ...settingsFrom(settings),
        closes_at: closes_at && new Date(closes_at).toISOString(),
      },
    });
    location.assign(`${route}/${made.id}`);
  }

  const more = room
    ? checkbox(t("The players are the jury"), { name: "jury", checked: true })
    : checkbox(t("Count on the leaderboards"), { name: "ranked", checked: true });
  const game = KIND_TITLES[kind];
  openDialog(room ? t("Host a room of {game}", { game }) : t("Host {game}", { game }), () =>
    form(
      create,
      nameField(),
      field(t("Deck"), { name: "deck", options, onchange }),
      chosen.deck === OWN &&
        field(KINDS[kind].lettered ? t("Categories") : t("Prompts"), {
          name: "cards",
          rows: 5,
          required: true,
          dir: "auto",
          hint: KINDS[kind].lettered
            ? t("One a line, 3 to 20 of them. The game is then unranked.")
            : t("One a line. The game is then unranked."),
        }),
      room && field(t("Pace"), { name: "pace", options: PACES, onchange }),
      chosen.pace === "own" &&
        field(tc("label of a date", "Closes"), {
          name: "closes_at",
          type: "datetime-local",
          required: true,
          hint: t("Within 14 days."),
        }),
      settingsFields(kind, {
        room,
        more,
        filtered: filtered(),
        language: chosenDeck()?.language ?? LANGUAGE,
      }),
      submit(room ? t("Open the room") : t("Create the game"), { class: "big" }),
    ),
  );
}
