// Signing up for a tournament, once, whoever this phone already is.

import { doorway } from "../home/codes.js";
import { playUnnamed } from "../home/naming.js";
import { api, as } from "../shell/api.js";
import { button, field, form, submit } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { account, choose, leagueKeys } from "../shell/identity.js";
import { t, tc } from "../shell/language.js";
import { deadEnd, loading, named, page, splash } from "../shell/parts.js";
import { mount, pathPart, redraw } from "../shell/screen.js";
import { joinAs, playAs, takeUpTeams } from "../shell/session.js";
import { toast } from "../shell/toasts.js";

const ASK_EVERY = 3000;
const code = pathPart(1);
let about; // the tournament, and how this phone stands with it. Null if that is not known
let regular = null; // { key, name }: whom the league knows this phone as

const ask = (client, name) => client.post("/tournaments/join/preview", { code, name });
const goIn = ({ tournament }) => location.replace(`/tournaments/${tournament}/me`);

async function look() {
  if (!account()) await playUnnamed().catch(() => {});
  else if (about === undefined) await takeUpTeams().catch(() => {});
  let found = null;
  regular = null;
  const teamsFirst = (a, b) => Boolean(b.person) - Boolean(a.person);
  for (const key of leagueKeys()
    .filter(({ viewer }) => !viewer)
    .sort(teamsFirst)) {
    const theirs = await ask(as(key)).catch((problem) => problem);
    if (theirs.status === 404) break;
    if (theirs.status === "entered") {
      choose(`league:${theirs.league}`, key);
      return goIn(theirs);
    }
    if (key.scope && key.scope !== `league:${theirs.league}`) continue;
    if (theirs.regular && !regular) [regular, found] = [{ key, ...theirs.regular }, theirs];
    found ??= theirs.tournament && theirs;
  }
  if (about?.status === "awaiting_approval" && found?.status === "new") {
    about = undefined; // they were let in as one of a team, whose pass this phone still lacks
    return look();
  }
  about = found ?? about ?? null;
  if (about?.status === "awaiting_approval") setTimeout(look, ASK_EVERY);
  redraw();
}

async function enter({ name, division }) {
  if (!account()) await playAs(name);
  const { similar, league } = await ask(api, name);
  const who = similar.length ? await whoAreYou(similar) : {};
  if (!who) return;
  try {
    const { id } = await joinAs(name, "/tournaments/join", {
      code,
      division: division || null,
      ...who,
    });
    choose(`league:${league}`, account());
    goIn({ tournament: id });
  } catch (problem) {
    if (problem.code !== "awaiting_approval") throw problem;
    if (who.claims) toast(t("The organizer will confirm that it’s you."));
    await look();
  }
}

async function enterAgain({ division }) {
  try {
    await as(regular.key).post("/tournaments/join", { code, division: division || null });
  } catch (problem) {
    if (problem.code !== "awaiting_approval") throw problem;
  }
  await look();
}

const welcomeBack = (fields) => [
  h(
    ".doorway.stack",
    h("p.eyebrow.center", named(about.name)),
    h("h1.center", t("Welcome back, {name}", { name: named(regular.name) })),
  ),
  h(
    ".card",
    form(
      enterAgain,
      fields,
      submit(t("Enter as {name}", { name: named(regular.name) }), { class: "big" }),
    ),
  ),
  regular.key.scope &&
    button(t("Enter as someone else"), () => (regular = null), { class: "quiet" }),
];

const whoAreYou = (similar) =>
  openDialog(t("Is this you?"), (close) => [
    h(
      "p",
      similar.some(({ entered }) => entered)
        ? t("You may be entered already. If you have a private link, open that instead.")
        : t("This league knows someone with a name like yours."),
    ),
    similar.map(({ id, name }) =>
      button(t("Yes, I’m {name}", { name: named(name) }), () => close({ claims: id }), {
        class: "primary",
      }),
    ),
    button(t("No, I’m someone new"), () => close({})),
  ]);

function view() {
  const title = about?.name ?? t("Enter the tournament");
  if (about === undefined) return page({ title }, loading());
  if (about?.status === "awaiting_approval")
    return page(
      { title },
      splash(
        tc("tiles, 6 letters at most", "WAIT"),
        t("Waiting for the organizer"),
        t("Keep this page open. It moves on when they let you in."),
      ),
    );
  if (["declined", "barred"].includes(about?.status))
    return page(
      { title },
      deadEnd(t("You can’t join this one"), t("Ask the organizer if that seems wrong.")),
    );
  const fields = [
    about?.divisions.length > 0 &&
      field(t("Division"), {
        name: "division",
        options: [["", tc("division", "None")], ...about.divisions.map((one) => [one, one])],
      }),
    about?.full && h("p.notice.warn", t("It is full, so you will go on the waiting list.")),
  ];
  if (regular) return page({ title }, welcomeBack(fields));
  const unknown = t("No tournament has this code. Check it, and try again.");
  return doorway({ title, unknown, code, enter, fields });
}

mount(view);
look();
