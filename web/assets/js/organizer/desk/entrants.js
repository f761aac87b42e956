// The list of entrants: check-in, divisions, withdrawal and disqualification.

import { byName, finder } from "../../public/finder.js";
import { choice, nothingYet } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { action, button, field, form, submit } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { figure, t, tc } from "../../shell/language.js";
import { avatar, badge, named } from "../../shell/parts.js";
import { askWhy } from "../asking.js";
import { moderation } from "../moderation.js";
import { cutStarted, desk, isOver, organizing, path, saved } from "./desk.js";
import { waysIn } from "./entering.js";
import { jokerChoice } from "./extras.js";
import { reissue } from "./links.js";
import { signUps } from "./sign-ups.js";

const GROUPS = {
  all: { label: tc("entrants", "All"), has: () => true },
  absent: {
    label: tc("entrants", "Not here yet"),
    has: (one) => desk.tournament.check_in && !one.checked_in && !one.withdrawn,
  },
  waiting: { label: tc("entrants", "Waiting"), has: (one) => one.waiting },
  withdrawn: { label: tc("entrants", "Withdrawn"), has: (one) => one.withdrawn },
};

const find = finder(t("Find an entrant"));
let group = "all";

export const entrants = {
  label: t("Entrants"),
  load: signUps.load,
  changed: () => !isOver(), // a sign-up that waits is in no version of the tournament
  view: () => [
    signUps.view(),
    h(".beside", organizing() && !isOver() && !cutStarted() && h(".stack", waysIn()), list()),
  ],
};

function list() {
  if (!desk.entrants.length) {
    return h(
      ".card",
      nothingYet(
        tc("tiles, 6 letters at most", "WHO"),
        t("Type names, import a roster, or let players sign themselves up."),
      ),
    );
  }
  const groups = Object.entries(GROUPS)
    .map(([name, { has }]) => [name, desk.entrants.filter(has).length])
    .filter(([name, size]) => size || name === group)
    .map(([name, size]) => [name, `${GROUPS[name].label} ${figure(size)}`]);
  const found = desk.entrants
    .filter((one) => GROUPS[group].has(one) && find.fits(one.name))
    .sort(byName);
  return h(
    "section.card.stack.tight",
    { "aria-label": t("Entrants") },
    h(
      ".toolbar",
      find.box(),
      choice(tc("label of a filter", "Show"), groups, group, (name) =>
        action(() => (group = name)),
      ),
    ),
    h("ul.list", find.first(found).map(line)),
    find.footer(found),
  );
}

function line(entrant) {
  const { player, name, withdrawn } = entrant;
  const checking = desk.tournament.check_in && !withdrawn && !isOver() && organizing();
  return h(
    "li",
    { key: player },
    avatar({ id: player, name }),
    h(
      ".grow.row.wrap",
      h("b", named(name)),
      entrant.name_hidden && badge(t("Hidden: {name}", { name: named(entrant.own_name) }), "plain"),
      entrant.division && badge(named(entrant.division)),
      entrant.waiting && badge(t("Waiting: {place}", { place: entrant.waiting_place }), "warn"),
      entrant.disqualified
        ? badge(tc("entrant", "Disqualified"), "bad")
        : withdrawn && badge(tc("entrant", "Withdrawn"), "plain"),
    ),
    checking && checkIn(entrant),
    button(icon("more"), () => manage(entrant), {
      class: "small quiet",
      "aria-label": t("More for {name}", { name }),
    }),
  );
}

function checkIn({ player, name, checked_in }) {
  const toggle = () =>
    saved(api[checked_in ? "delete" : "post"](`${path}/entrants/${player}/check-in`));
  return button(checked_in ? [icon("check"), tc("checked in", "Here")] : t("Check in"), toggle, {
    class: "small toggle",
    "aria-label": t("Check in {name}", { name }),
    "aria-pressed": checked_in,
  });
}

async function manage(entrant) {
  const playing = desk.tournament.jokers && !entrant.waiting;
  const joker = playing && (await api.get(`${path}/standings/${entrant.player}`)).standing.joker;
  openDialog(entrant.name, (close) => {
    const done = (write) => saved(write).then(close);
    return [
      organizing() && placeInTheField(entrant, joker, done),
      moderation(desk.league.id, { ...entrant, id: entrant.player }, done),
    ];
  });
}

function placeInTheField({ player, name, withdrawn, disqualified, division }, joker, done) {
  const entrant = `${path}/entrants/${player}`;
  const { divisions } = desk.tournament;
  const leaving = form(
    ({ reason }) => done(api.post(`${entrant}/withdraw`, { reason: reason.trim() || null })),
    field(t("Reason"), {
      name: "reason",
      hint: t("Optional. They keep their results, and can come back."),
    }),
    submit(tc("take someone out of a tournament", "Withdraw")),
  );
  const question = {
    title: t("Disqualify {name}?", { name }),
    verb: t("Disqualify"),
    effect: t("They are listed last and win nothing. Their opponents keep their points."),
  };
  const disqualify = () =>
    askWhy(question, (body) => done(api.post(`${entrant}/disqualification`, body)));
  return [
    divisions.length > 0 &&
      field(t("Division"), {
        name: "division",
        options: [["", tc("division", "None")], ...divisions.map((one) => [one, one])],
        value: division,
        onchange: action(({ target }) =>
          done(api.put(`${entrant}/division`, { division: target.value || null })),
        ),
      }),
    joker !== false && !isOver() && jokerChoice(player, joker, done),
    button(t("New private link"), () => reissue(player)),
    !isOver() &&
      !disqualified && [
        withdrawn
          ? button(t("Bring back"), () => done(api.post(`${entrant}/return`)), { class: "primary" })
          : h("details.inset", h("summary", t("Withdraw from later rounds")), leaving),
        button(t("Remove: entered by mistake"), () => done(api.delete(entrant)), {
          class: "quiet danger",
        }),
      ],
    disqualified
      ? button(t("Take back the disqualification"), () =>
          done(api.delete(`${entrant}/disqualification`)),
        )
      : button(t("Disqualify"), disqualify, { class: "quiet danger" }),
  ];
}
