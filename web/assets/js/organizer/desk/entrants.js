// The list of entrants: check-in, withdrawal and return.

import { byName, finder } from "../../public/finder.js";
import { choice, nothingYet } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { action, button, field, form, submit } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { avatar, badge, named } from "../../shell/parts.js";
import { cutStarted, desk, isOver, path, saved } from "./desk.js";
import { waysIn } from "./entering.js";
import { reissue } from "./links.js";

const GROUPS = {
  All: () => true,
  "Not here yet": (one) => desk.tournament.check_in && !one.checked_in && !one.withdrawn,
  Withdrawn: (one) => one.withdrawn,
};

const find = finder("Find an entrant");
let group = "All";

export const entrants = {
  label: "Entrants",
  view: () => h(".beside", !isOver() && !cutStarted() && h(".stack", waysIn()), list()),
};

function list() {
  if (!desk.entrants.length) {
    return h(
      ".card",
      nothingYet("WHO", "Type names, import a roster, or let players sign themselves up."),
    );
  }
  const groups = Object.entries(GROUPS)
    .map(([name, has]) => [name, desk.entrants.filter(has).length])
    .filter(([name, size]) => size || name === group)
    .map(([name, size]) => [name, `${name} ${size}`]);
  const found = desk.entrants
    .filter((one) => GROUPS[group](one) && find.fits(one.name))
    .sort(byName);
  return h(
    "section.card.stack.tight",
    { "aria-label": "Entrants" },
    h(
      ".toolbar",
      find.box(),
      choice("Show", groups, group, (name) => action(() => (group = name))),
    ),
    h("ul.list", find.first(found).map(line)),
    find.footer(found),
  );
}

function line(entrant) {
  const { player, name, withdrawn } = entrant;
  const checking = desk.tournament.check_in && !withdrawn && !isOver();
  return h(
    "li",
    { key: player },
    avatar({ id: player, name }),
    h("b.grow", named(name)),
    withdrawn && badge("Withdrawn", "plain"),
    checking && checkIn(entrant),
    (entrant.guest || !isOver()) &&
      button(icon("more"), () => manage(entrant), {
        class: "small quiet",
        "aria-label": `More for ${name}`,
      }),
  );
}

function checkIn({ player, name, checked_in }) {
  const toggle = () =>
    saved(api[checked_in ? "delete" : "post"](`${path}/entrants/${player}/check-in`));
  return button(checked_in ? [icon("check"), "Here"] : "Check in", toggle, {
    class: "small toggle",
    "aria-label": `Check in ${name}`,
    "aria-pressed": checked_in,
  });
}

function manage({ player, name, guest, withdrawn }) {
  const entrant = `${path}/entrants/${player}`;
  const rename = (values) => api.patch(`/leagues/${desk.league.id}/members/${player}`, values);
  const withdraw = ({ reason }) =>
    api.post(`${entrant}/withdraw`, { reason: reason.trim() || null });
  const folded = (title, content) => h("details.inset", h("summary", title), content);
  openDialog(name, (close) => {
    const closing = (write) => (values) => saved(write(values)).then(close);
    const mending = form(
      closing(rename),
      field("Name", {
        id: "mended-name",
        name: "name",
        value: name,
        required: true,
        maxlength: 40,
      }),
      submit("Save name"),
    );
    const leaving = form(
      closing(withdraw),
      field("Reason", {
        name: "reason",
        hint: "Optional. They keep their results, and can come back.",
      }),
      submit("Withdraw"),
    );
    const bringBack = closing(() => api.post(`${entrant}/return`));
    const remove = closing(() => api.delete(entrant));
    return [
      guest && [
        button("New private link", () => reissue(player)),
        folded("Mend the name", mending),
      ],
      !isOver() && [
        withdrawn
          ? button("Bring back", bringBack, { class: "primary" })
          : folded("Withdraw from later rounds", leaving),
        button("Remove: entered by mistake", remove, { class: "quiet danger" }),
      ],
    ];
  });
}
