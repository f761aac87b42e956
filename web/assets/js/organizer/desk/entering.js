// Ways into a tournament: by name, from the league's members, and by sign-up code.

import { finder } from "../../public/finder.js";
import { panel } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button, field, form, submit } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc } from "../../shell/language.js";
import { avatar, named } from "../../shell/parts.js";
import { copyLinkButton, qrCode } from "../../shell/sharing.js";
import { announce } from "../../shell/toasts.js";
import { allowing } from "../allowed-names.js";
import { desk, path, saved } from "./desk.js";
import { importRoster } from "./roster.js";
import { keepSlips } from "./slips.js";

export const waysIn = () => [
  panel(
    t("Add entrants"),
    null,
    form(
      addByName,
      h(
        ".row.one-line",
        field(t("Name"), { name: "name", required: true, maxlength: 40, autocomplete: "off" }),
        submit(t("Add")),
      ),
    ),
    h(
      ".row.wrap",
      button(t("Import a roster"), importRoster, { class: "small grow" }),
      button(t("From the league"), addMembers, { class: "small grow" }),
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
  announce(t("{name} is entered.", { name }));
  desk.live.nudge();
}

function whoIsIt({ name, new: stranger, warnings, similar }) {
  const title = similar.length ? t("Did you mean…?") : t("Another of that name?");
  return openDialog(stranger ? title : t("Returning member"), (close) => [
    h(
      "p",
      stranger
        ? warnings.join(" ")
        : t("{name} is already a member of this league.", { name: named(name) }),
    ),
    !stranger &&
      button(t("Enter the member"), () => close({}), { class: "primary", autofocus: true }),
    similar.map((member) =>
      button(
        member.entered
          ? t("{name}, who is already entered", { name: named(member.name) })
          : named(member.name),
        () => close({ name: undefined, player: member.id }),
        { class: "primary" },
      ),
    ),
    button(t("Enter someone new"), () => close({ new: true })),
  ]);
}

async function addMembers() {
  const members = await api.all(`/leagues/${desk.league.id}/members`);
  const find = finder(t("Find a member"));
  openDialog(t("From the league"), () => {
    const entered = new Set(desk.entrants.map((entrant) => entrant.player));
    const found = members.map((member) => member.player).filter(({ name }) => find.fits(name));
    const line = (player) =>
      h(
        "li",
        { key: player.id },
        avatar(player),
        h("b.grow", named(player.name)),
        button(
          entered.has(player.id)
            ? [icon("check"), tc("already entered", "In")]
            : tc("put someone into a tournament", "Enter"),
          () => saved(api.post(`${path}/entrants`, { player: player.id })),
          {
            class: "small",
            "aria-label": tc("put someone into a tournament", "Enter {name}", {
              name: player.name,
            }),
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
    tc("heading", "Sign-up"),
    button(code ? t("Close sign-up") : t("Open sign-up"), toggle, { class: "small" }),
    code
      ? h(
          ".row.sign-up",
          qrCode(address, t("QR code for signing up")),
          h(
            ".stack.tight",
            h("p.big-figure", code),
            copyLinkButton(address, { class: "small quiet" }),
          ),
        )
      : h("p.hint", t("Players scan a code on the projector, and enter themselves.")),
  );
}
