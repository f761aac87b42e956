// The organizer's frame, which asks a stranger to sign in first.

import { frame, link } from "../public/frame.js";
import { client } from "../shell/api.js";
import { button, field, form, submit } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { account, keepAccount } from "../shell/identity.js";
import { t, tc } from "../shell/language.js";
import { deadEnd, page, tiles } from "../shell/parts.js";
import { signIn } from "../shell/session.js";

let changing = false;

/** As frame(). */
export function staffFrame(options, view) {
  if (!account() || changing) return page({ title: t("Sign in") }, signInForms());
  const nav = [
    link(t("My leagues"), "/organize", { class: "quiet" }),
    link(t("Account"), "/account", { class: "quiet" }),
  ];
  return frame({ ...options, nav }, view);
}

export const organizes = (league) => league.my_roles.includes("organizer");
export const isStaff = (league) => organizes(league) || league.my_roles.includes("referee");

export function notStaff(publicPage) {
  return deadEnd(
    t("For this league’s staff"),
    t(
      "You are neither an organizer nor a referee here. An organizer can add you by your username.",
    ),
    link(t("See the public page"), publicPage, { class: "primary" }),
    anotherAccount(),
  );
}

export function anotherAccount() {
  const change = () => {
    changing = true;
  };
  return button(t("Sign in as someone else"), change, { class: "quiet" });
}

async function withPassword({ username, password }) {
  await signIn(username, password);
  location.reload();
}

async function withToken(values) {
  const token = values.token.trim();
  const { id, name, username } = await client(() => token).get("/me");
  keepAccount({ id, name, username, token });
  location.reload();
}

function signInForms() {
  const secret = { type: "password", required: true };
  return h(
    ".stack",
    { key: "sign-in" },
    h(
      ".empty.slim",
      tiles(tc("tiles, 6 letters at most", "HOST")),
      h("h1", t("Run a league")),
      h("p.muted", t("Rosters, draws, live tables and standings, from a club night to an open.")),
    ),
    h(
      ".card",
      form(
        withPassword,
        field(t("Username"), {
          name: "username",
          required: true,
          autocomplete: "username",
          autocapitalize: "none",
        }),
        field(t("Password"), { name: "password", autocomplete: "current-password", ...secret }),
        submit(t("Sign in")),
      ),
    ),
    h(
      "details.card",
      h("summary", t("I have a token")),
      form(
        withToken,
        field(t("Token"), {
          name: "token",
          pattern: "\\s*[!-~]+\\s*",
          autocomplete: "off",
          hint: t("Printed on the server by {command}", {
            command: h("code", "wordnight token NAME --role organizer"),
          }),
          ...secret,
        }),
        submit(t("Sign in with the token")),
      ),
    ),
  );
}
