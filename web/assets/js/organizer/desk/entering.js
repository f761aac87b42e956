// Ways into a tournament: by name, from the league's members, and by sign-up code.

import { finder } from "../../public/finder.js";
import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field, form, submit } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { avatar, named } from "../../shell/parts.js";
import { copyLinkButton, qrCode } from "../../shell/sharing.js";
import { announce } from "../../shell/toasts.js";
import { allowing } from "../allowed-names.js";
import { desk, path, saved } from "./desk.js";
import { importRoster } from "./roster.js";
import { keepSlips } from "./slips.js";

export const waysIn = () => [
  panel(
    "Add entrants",
    null,
    form(
      addByName,
      h(
        ".row.one-line",
        field("Name", { name: "name", required: true, maxlength: 40, autocomplete: "off" }),
        submit("Add"),
      ),
    ),
    h(
      ".row.wrap",
      button("Import a roster", importRoster, { class: "small grow" }),
      button("From the league", addMembers, { class: "small grow" }),
    ),
  ),
  signUp(),
];

async function addByName({ name }, element) {
  const preview = await allowing(desk.league.id, () =>
    api.post(`${path}/entrants`, { name }, { query: { dry_run: true } }),
  );
  const plain = preview.new && !preview.warnings.length && !preview.similar.length;
  const who = plain ? {} : await whoIsIt(preview);
  if (!who) return;
  keepSlips([await api.post(`${path}/entrants`, { name, ...who })]);
  // The next name may have been begun already.
  const box = element.elements.name;
  if (box.value.startsWith(name)) box.value = box.value.slice(name.length);
  announce(`${name} is entered.`);
  desk.live.nudge();
}

function whoIsIt({ name, new: stranger, warnings, similar }) {
  const title = similar.length ? "Did you mean…?" : "Another of that name?";
  return openDialog(stranger ? title : "Returning member", (close) => [
    h("p", stranger ? warnings.join(" ") : [named(name), " is already a member of this league."]),
    !stranger && button("Enter the member", () => close({}), { class: "primary", autofocus: true }),
    similar.map((member) =>
      button(
        [named(member.name), member.entered && ", who is already entered"],
        () => close({ name: undefined, player: member.id }),
        { class: "primary" },
      ),
    ),
    button("Enter someone new", () => close({ new: true })),
  ]);
}

async function addMembers() {
  const members = await api.all(`/leagues/${desk.league.id}/members`);
  const find = finder("Find a member");
  openDialog("From the league", () => {
    const entered = new Set(desk.entrants.map((entrant) => entrant.player));
    const found = members.map((member) => member.player).filter(({ name }) => find.fits(name));
    const line = (player) =>
      h(
        "li",
        { key: player.id },
        avatar(player),
        h("b.grow", named(player.name)),
        button(
          entered.has(player.id) ? [icon("check"), "In"] : "Enter",
          () => saved(api.post(`${path}/entrants`, { player: player.id })),
          {
            class: "small",
            "aria-label": `Enter ${player.name}`,
            "aria-disabled": entered.has(player.id),
          },
        ),
      );
    return [h("div", find.box()), h("ul.list", find.first(found).map(line)), find.footer(found)];
  });
}

function signUp() {
  const { code } = desk.tournament;
  const toggle = () => saved(api[code ? "delete" : "post"](`${path}/code`));
  const address = `/enter/${code}`;
  return panel(
    "Sign-up",
    button(code ? "Close sign-up" : "Open sign-up", toggle, { class: "small" }),
    code
      ? h(
          ".row.sign-up",
          qrCode(address, "QR code for signing up"),
          h(
            ".stack.tight",
            h("p.big-figure", code),
            copyLinkButton(address, { class: "small quiet" }),
          ),
        )
      : h("p.hint", "Players scan a code on the projector, and enter themselves."),
  );
}
