// @ts-check
// Joining a team by its link. The code is in the fragment, where it reaches no log.

import { nameField } from "../home/naming.js";
import { anonymous, as } from "../shell/api.js";
import { button, form, submit } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { account, identitiesFor } from "../shell/identity.js";
import { t, tc } from "../shell/language.js";
import { deadEnd, loading, named, page, tiles } from "../shell/parts.js";
import { mount, redraw } from "../shell/screen.js";
import { joinAs, keepTeam } from "../shell/session.js";

const code = location.hash.slice(1);
/** @type {Schema<"TeamPreview"> | undefined} */
let team;
/** @type {any} */
let failure = null;

/** @param {Schema<"TeamToken">} joined */
function goIn(joined) {
  keepTeam(joined);
  location.replace(`/teams/${joined.player.id}`);
}

async function look() {
  try {
    const found = await anonymous.post("/teams/join/preview", { code });
    const isOurs = (/** @type {any} */ one) => one.id === found.player.id;
    if (identitiesFor(`league:${found.league}`).some(isOurs))
      return location.replace(`/teams/${found.player.id}`);
    team = found;
  } catch (/** @type {any} */ problem) {
    if (problem.status === undefined) throw problem;
    failure = problem;
  }
  redraw();
}

/** @param {{ name: string }} values */
const join = async ({ name }) => goIn(await joinAs(name.trim(), "/teams/join", { code }));

function content() {
  if (failure?.passing) return deadEnd(t("No answer yet"), failure.detail);
  if (failure)
    return deadEnd(t("This link doesn’t work"), t("Ask the team’s captain for its newest link."));
  if (!team) return loading();
  const entrants = identitiesFor(`league:${team.league}`).filter(
    (one) => !one.person && one.id !== account()?.id,
  );
  return [
    h(
      ".doorway.stack",
      tiles(tc("tiles, 6 letters at most", "TEAM")),
      h("p.eyebrow.center", named(team.league_name)),
      h("h1.center", t("Join {team}", { team: named(team.player.name) })),
      h("p.muted.center", t("This phone will play for the team, on its one sheet.")),
    ),
    entrants.map((one) =>
      button(t("Join as {name}", { name: named(one.name) }), () =>
        as(one).post("/teams/join", { code }).then(goIn),
      ),
    ),
    h(".card", form(join, nameField(), submit(t("Join the team"), { class: "big" }))),
  ];
}

mount(() => page({ title: team?.player.name ?? t("Join a team") }, content()));
window.addEventListener("hashchange", () => location.reload());
look();
