// Redeeming a link: to an account, a seat, a league, a room's screen or remote, or for viewing.

import { anonymous, as } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { choose, identitiesFor, keepAccount, keepPass } from "../shell/identity.js";
import { t, tc } from "../shell/language.js";
import { deadEnd, loading, named, page, splash } from "../shell/parts.js";
import { mount, redraw } from "../shell/screen.js";
import { takeUpTeams } from "../shell/session.js";

let failure = null;
let question = null; // { pass, mine }: this phone plays in that game already

const DESTINATIONS = {
  game: async (id, pass) => `/${(await isRoom(pass, id)) ? "rooms" : "games"}/${id}`,
  room: (id) => `/rooms/${id}`,
  screen: (id) => `/rooms/${id}/screen`,
  viewing(id) {
    const wanted = new URLSearchParams(location.search).get("to");
    return /^\/(tournaments|seasons)\/[\w/-]+$/.test(wanted) ? wanted : `/leagues/${id}`;
  },
  async league(id, pass) {
    const tournament = tonight((await as(pass).get("/me/tournaments")).results);
    return tournament ? `/tournaments/${tournament.id}/me` : `/leagues/${id}`;
  },
};

/** The newest that is not over, and not for another day. An older one may never have been finished. */
function tonight(newestFirst) {
  const unfinished = newestFirst.filter(({ status }) => ["open", "playing"].includes(status));
  const soon = ({ status, starts_at }) =>
    status === "playing" || !(Date.parse(starts_at) > Date.now() + 12 * 3600_000);
  return unfinished.find(soon) ?? unfinished.at(-1) ?? newestFirst[0];
}

async function go(pass, scope = pass.scope) {
  const [kind, id] = scope.split(":");
  choose(scope, pass);
  location.replace(await DESTINATIONS[kind](id, pass)); // which also takes the secret out of the history
}

async function signInAs(player) {
  keepAccount(player);
  await takeUpTeams();
  location.replace("/account");
}

async function redeem() {
  failure = null;
  try {
    const { token, player, scope } = await anonymous.post("/tokens", {
      link: location.hash.slice(1),
    });
    if (!scope) return await signInAs({ ...player, token });
    const [kind, id] = scope.split(":");
    const pass = { ...player, token, scope };
    const mine = kind === "game" && (await seatedAlready(pass, id));
    if (mine) choose(scope, mine);
    keepPass(kind === "viewing" ? { ...pass, scope: `league:${id}`, viewer: true } : pass);
    if (mine) question = { pass, mine };
    else await go(pass);
  } catch (problem) {
    if (problem.status === undefined) throw problem;
    failure = problem;
  }
  redraw();
}

/** A seat's link has the same kind of scope in a game and in a room. */
const isRoom = async (pass, id) =>
  (await as(pass).get("/me/rooms")).results.some((room) => room.id === id);

async function seatedAlready(pass, id) {
  if (await isRoom(pass, id)) return null;
  const game = await as(pass)
    .get(`/games/${id}`)
    .catch(() => null);
  const seated = (one) =>
    one.id !== pass.id && game?.players.some((p) => p.id === one.id && p.active);
  return identitiesFor(pass.scope, game?.scope).find(seated);
}

const whoseSeat = ({ pass, mine }) =>
  splash(
    tc("tiles, 6 letters at most", "WHO"),
    t("This is {name}’s seat", { name: named(pass.name) }),
    t("This phone is playing as {name}. You can switch between the two at any time.", {
      name: named(mine.name),
    }),
    button(t("Stay as {name}", { name: named(mine.name) }), () => go(mine, pass.scope), {
      class: "primary",
    }),
    button(t("Play as {name}", { name: named(pass.name) }), () => go(pass)),
  );

function content() {
  if (question) return whoseSeat(question);
  if (!failure) return loading();
  if (failure.passing)
    return deadEnd(
      t("No answer yet"),
      failure.detail,
      button(t("Try again"), redeem, { class: "primary" }),
    );
  return deadEnd(
    t("This link doesn’t work"),
    t(
      "It has been used already, has expired, or was replaced. Ask for a new one where you got it.",
    ),
  );
}

mount(() => page({ title: t("Your link") }, content()));
window.addEventListener("hashchange", redeem);
redeem();
