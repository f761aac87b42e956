// The organizer's frame, which asks a stranger to sign in first.

import { frame, link } from "../public/frame.js";
import { client } from "../shell/api.js";
import { button, field, form, submit } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { account, keepAccount } from "../shell/identity.js";
import { deadEnd, page, tiles } from "../shell/parts.js";
import { signIn } from "../shell/session.js";

let changing = false;

/** As frame(). */
export function staffFrame(options, view) {
  if (!account() || changing) return page({ title: "Sign in" }, signInForms());
  const nav = [
    link("My leagues", "/organize", { class: "quiet" }),
    link("Account", "/account", { class: "quiet" }),
  ];
  return frame({ ...options, nav }, view);
}

export const organizes = (league) => league.my_roles.includes("organizer");
export const isStaff = (league) => organizes(league) || league.my_roles.includes("referee");

export function notStaff(publicPage) {
  return deadEnd(
    "For this league’s staff",
    "You are neither an organizer nor a referee here. An organizer can add you by your username.",
    link("See the public page", publicPage, { class: "primary" }),
    anotherAccount(),
  );
}

export function anotherAccount() {
  const change = () => {
    changing = true;
  };
  return button("Sign in as someone else", change, { class: "quiet" });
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
      tiles("HOST"),
      h("h1", "Run a league"),
      h("p.muted", "Rosters, draws, live tables and standings, from a club night to an open."),
    ),
    h(
      ".card",
      form(
        withPassword,
        field("Username", {
          name: "username",
          required: true,
          autocomplete: "username",
          autocapitalize: "none",
        }),
        field("Password", { name: "password", autocomplete: "current-password", ...secret }),
        submit("Sign in"),
      ),
    ),
    h(
      "details.card",
      h("summary", "I have a token"),
      form(
        withToken,
        field("Token", {
          name: "token",
          pattern: "\\s*[!-~]+\\s*",
          autocomplete: "off",
          hint: ["Printed on the server by ", h("code", "wordnight token NAME --role organizer")],
          ...secret,
        }),
        submit("Sign in with the token"),
      ),
    ),
  );
}
