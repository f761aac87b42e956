// @ts-check
// Getting back in: asking for a link by mail, and the tap that spends one. Scanners do not tap.

import { anonymous } from "../shell/api.js";
import { button, field, form, submit } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { account } from "../shell/identity.js";
import { t, tc } from "../shell/language.js";
import { deadEnd, loading, named, page, splash, tiles } from "../shell/parts.js";
import { mount, redraw } from "../shell/screen.js";

/** @type {boolean | undefined} */
let sendsMail;
let asked = false;

const withPassword = () => h("a.button.quiet", { href: "/account" }, t("Sign in with a password"));

function welcome() {
  const here = account();
  return splash(
    tc("tiles, 6 letters at most", "HELLO"),
    t("Welcome back"),
    t("This link works once, so use it on the phone that you play on."),
    here && h("p.muted", t("This phone is now signed in as {name}.", { name: named(here.name) })),
    button(t("Sign in on this phone"), () => location.replace(`/link${location.hash}`), {
      class: "primary big",
    }),
  );
}

/** @param {{ address: string }} body */
async function ask(body) {
  await anonymous.post("/sign-in-links", body, { retry: false });
  asked = true;
}

function content() {
  if (location.hash) return welcome();
  if (sendsMail === undefined) return loading();
  if (!sendsMail)
    return deadEnd(
      t("Ask for a new link"),
      t(
        "This server sends no mail. Your organizer can replace an entrant’s link, and an admin can give you a link to your account.",
      ),
      withPassword(),
    );
  if (asked)
    return h(
      ".empty",
      { key: "asked" },
      tiles(tc("tiles, 6 letters at most", "MAIL")),
      h("h1", t("Look in your mail")),
      h(
        "p.muted",
        t(
          "If you have confirmed that address here, a link is on its way. It works for 30 minutes, and you can have five a day.",
        ),
      ),
    );
  const address = { name: "address", type: "email", required: true, autocomplete: "email" };
  return [
    h("h1", t("Get back in")),
    h("p.muted", t("If you gave us an address, we can send you a link to sign in.")),
    h(".card", form(ask, field(t("Email address"), address), submit(t("Send me a link")))),
    withPassword(),
  ];
}

mount(() => page({ title: t("Sign in") }, content()));
window.addEventListener("hashchange", redraw);
anonymous
  .get("/installation")
  .then(
    ({ mail }) => (sendsMail = mail),
    () => (sendsMail = true), // asking will say what is wrong
  )
  .then(redraw);
