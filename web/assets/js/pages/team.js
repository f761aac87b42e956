// @ts-check
// A team, for its people and the league's staff: who is in it, its link, and who played when.

import { moderation } from "../organizer/moderation.js";
import { keepReading, panel } from "../public/frame.js";
import { as } from "../shell/api.js";
import { action, button, checkbox, rowButton } from "../shell/controls.js";
import { confirmed, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { account, forgetToken, passes } from "../shell/identity.js";
import { t, tc } from "../shell/language.js";
import { avatar, badge, deadEnd, loading, named, page } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";
import { copyLinkButton, qrCode } from "../shell/sharing.js";
import { dayAndTime, listed } from "../shell/words.js";

const id = pathPart(1);
const path = `/teams/${id}`;
const pass = passes().find((/** @type {{ id: string }} */ one) => one.id === id);
const client = as(pass ?? account());

/** @type {Schema<"Team">} */
let team;
/** @type {Schema<"TeamNight">[]} */
let nights = [];

const live = keepReading(async () => {
  [team, nights] = await Promise.all([client.get(path), client.all(`${path}/nights`)]);
});
const saved = (/** @type {Promise<unknown>} */ write) => write.then(live.reload);
/** Whoever reads it without being in it is of the staff. */
const leads = () => !team.me || team.people.some((one) => one.captain && one.player.id === team.me);

/** @param {Schema<"Player">} player */
async function remove(player) {
  const cost = t(
    "Their phone stops playing for the team. The team gets a new link, and others stay.",
  );
  if (await confirmed(t("Remove {name}?", { name: player.name }), cost, t("Remove")))
    await saved(client.delete(`${path}/people/${player.id}`));
}

/** @param {Schema<"Player">} player */
async function appoint(player) {
  const cost = t("A team has one captain, who can remove people and withdraw it from a night.");
  if (await confirmed(t("Make {name} captain?", { name: player.name }), cost, t("Make captain")))
    await saved(client.put(`${path}/captain`, { player: player.id }));
}

async function leave() {
  if (
    !(await confirmed(t("Leave the team?"), t("To come back, you will need its link."), t("Leave")))
  )
    return;
  await client.delete(`${path}/people/${team.me}`);
  if (pass) forgetToken(pass.token);
  location.replace("/");
}

async function renew() {
  if (await confirmed(t("Replace the link?"), t("Everyone who has joined stays."), t("Replace")))
    await saved(client.post(`${path}/code`));
}

/**
 * @param {Schema<"Player">} player
 * @param {string | null} own_name
 */
function moderate(player, own_name) {
  const person = { ...player, own_name, name_hidden: own_name !== null };
  openDialog(player.name, (/** @type {() => void} */ close) =>
    moderation(team.league, person, (/** @type {Promise<unknown>} */ write) =>
      saved(write).then(close),
    ),
  );
}

/** @param {Schema<"TeamPerson">} person */
const personLine = ({ player, captain, own_name }) =>
  h(
    "li",
    { key: player.id },
    avatar(player),
    h(
      "b.grow",
      player.id === team.me ? t("{name} (you)", { name: named(player.name) }) : named(player.name),
    ),
    captain && badge(t("Captain"), "good"),
    leads() &&
      player.id !== team.me &&
      h(
        ".row",
        !team.me && rowButton(t("Edit"), player.name, () => moderate(player, own_name), "quiet"),
        !captain &&
          button(t("Make captain"), () => appoint(player), {
            class: "small quiet",
            "aria-label": t("Make captain: {name}", { name: player.name }),
          }),
        rowButton(t("Remove"), player.name, () => remove(player), "quiet danger"),
      ),
  );

/** @param {Schema<"TeamNight">} night */
function editLineup({ tournament, name }) {
  openDialog(t("Who played in {tournament}?", { tournament: name }), () => {
    const played = nights.find((night) => night.tournament === tournament)?.played ?? [];
    return team.people.map(({ player }) => {
      const checked = played.some((one) => one.id === player.id);
      const place = `${path}/nights/${tournament}/people/${player.id}`;
      const onchange = action(() => saved(client[checked ? "delete" : "put"](place)));
      return checkbox(named(player.name), { checked, onchange });
    });
  });
}

/** @param {Schema<"TeamNight">} night */
const nightLine = (night) =>
  h(
    "li",
    { key: night.tournament },
    h(
      ".grow",
      h("a", { href: `/tournaments/${night.tournament}${pass ? "/me" : ""}` }, named(night.name)),
      night.starts_at && h("p.hint", dayAndTime(night.starts_at)),
      h("p.small", named(listed(night.played.map(({ name }) => name)) || t("Nobody yet"))),
    ),
    leads() &&
      button(t("Who played"), () => editLineup(night), {
        class: "small quiet",
        "aria-label": t("Who played in {tournament}", { tournament: night.name }),
      }),
  );

function content() {
  if (live.problem)
    return deadEnd(
      t("This isn’t your team"),
      t("To join it, ask its captain for the newest link."),
    );
  if (!team) return loading();
  return [
    h(
      ".center",
      h("p.eyebrow", h("a", { href: `/leagues/${team.league}` }, named(team.league_name))),
      h("h1", named(team.player.name)),
    ),
    panel(
      tc("evenings of play", "Nights"),
      null,
      nights.length
        ? h("ul.list", nights.map(nightLine))
        : h("p.hint", t("On the night, any phone in the team scans the night’s code to enter it.")),
    ),
    panel(
      t("People"),
      null,
      team.people.length
        ? h("ul.list.wrapping", team.people.map(personLine))
        : h("p.hint", t("The first to join is the captain.")),
    ),
    panel(
      t("Invite a teammate"),
      leads() && button(t("Replace link"), renew, { class: "small quiet" }),
      h(
        ".row.wrap",
        qrCode(team.link, t("QR code for joining the team")),
        h(".stack.tight", h("b", team.code), copyLinkButton(team.link, { class: "small" })),
      ),
    ),
    team.me && button(t("Leave the team"), leave, { class: "quiet danger" }),
  ];
}

mount(() => page({ title: team?.player.name, live }, content()));
