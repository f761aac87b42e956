import { emailCard } from "../home/email.js";
import { openedLinks } from "../home/links.js";
import { listingSwitch } from "../game/listing.js";
import { nameField } from "../home/naming.js";
import { myData } from "../home/privacy.js";
import { api } from "../shell/api.js";
import { button, field, form, submit } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { account, keepAccount } from "../shell/identity.js";
import { t } from "../shell/language.js";
import { avatar, deadEnd, loading, named, page } from "../shell/parts.js";
import { mount, redraw } from "../shell/screen.js";
import { playAs, signIn, signOut, takeUpTeams } from "../shell/session.js";
import { toast } from "../shell/toasts.js";

/** Undefined until it is known, and null for a stranger. */
let me;
let failure = null;

async function load() {
  try {
    me = account() ? await api.get("/me") : null;
    if (me) keepAccount({ ...account(), name: me.name, username: me.username });
  } catch (problem) {
    if (problem.status === undefined) throw problem;
    if (problem.status === 401) me = null;
    else failure = problem;
  }
  redraw();
}

const username = (id, label = t("Username")) =>
  field(label, {
    id,
    name: "username",
    value: me?.username,
    required: true,
    maxlength: 150,
    autocomplete: "username",
    autocapitalize: "none",
  });
const password = (label, name, autocomplete, hint) =>
  field(label, {
    id: autocomplete,
    name,
    hint,
    type: "password",
    required: true,
    maxlength: 200,
    autocomplete,
  });
const newPassword = () =>
  password(t("New password"), "password", "new-password", t("At least 8 characters."));

function signInForm() {
  const enter = (values) => signIn(values.username, values.password).then(load);
  return form(
    enter,
    username("sign-in"),
    password(t("Password"), "password", "current-password"),
    submit(t("Sign in")),
    h("a", { href: "/sign-in" }, t("Lost your phone or your password?")),
  );
}

function accountForm() {
  async function secure({ name, ...credentials }, element) {
    if (name) await playAs(name.trim());
    await api.put("/me/account", credentials);
    if (me?.username) await takeUpTeams({ afresh: true }); // a new password has ended them
    toast(me?.username ? t("Your password is changed.") : t("Your account is ready."));
    element.reset();
    await load();
  }
  return me?.username
    ? form(
        secure,
        username("account"),
        !me.may_reset_password &&
          password(t("Current password"), "current_password", "current-password"),
        newPassword(),
        submit(t("Change password")),
      )
    : form(
        secure,
        !me && nameField(),
        username("account", t("New username")),
        newPassword(),
        submit(t("Create account")),
      );
}

async function leave() {
  const cost = t("You have no password, so you could not get back to your games.");
  if (me.username || (await confirmed(t("Sign out as a guest?"), cost, t("Sign out"))))
    await signOut(me).then(load);
}

const card = (title, ...content) =>
  h("section.card.stack", { key: title }, h("h2", title), content);
const folded = (title, ...content) =>
  h("details.card", { key: title }, h("summary", title), h(".stack", content));

function stranger() {
  return [
    h("h1", t("Sign in")),
    h(
      "p.muted",
      t(
        "You don’t need an account to play. It keeps your games and your rating when you change phones.",
      ),
    ),
    h(".card", signInForm()),
    folded(t("New here? Create an account"), accountForm()),
  ];
}

function player() {
  const rename = ({ name }) =>
    playAs(name.trim())
      .then(load)
      .then(() => toast(t("Your name is saved.")));
  return [
    h(
      ".entrant-pass",
      avatar(me),
      h("h1", named(me.name)),
      h(
        "p.muted",
        me.username
          ? t("Signed in as {name}", { name: named(me.username) })
          : t("A guest on this phone"),
      ),
      h("a", { href: `/players/${me.id}` }, t("My ratings and results")),
    ),
    me.username &&
      me.may_reset_password &&
      card(t("Choose a new password, if you need one"), accountForm()),
    !me.username &&
      card(
        t("Keep your games"),
        h(
          "p.muted",
          t(
            "Choose a username and a password, and your games and rating will follow you to any phone.",
          ),
        ),
        accountForm(),
      ),
    emailCard({ ...account(), username: me.username }),
    listingSwitch(me),
    folded(t("Change my name"), form(rename, nameField(), submit(t("Save name")))),
    me.username
      ? !me.may_reset_password && folded(t("Change my password"), accountForm())
      : folded(
          t("I already have an account"),
          h("p.muted", t("This guest’s games will not come with you.")),
          signInForm(),
        ),
    myData(load),
    button(t("Sign out"), leave, { class: "quiet" }),
  ];
}

function content() {
  if (failure) return deadEnd(t("No answer yet"), failure.detail);
  if (me === undefined) return loading();
  return h(".stack", { key: me?.id ?? "stranger" }, openedLinks(), me ? player() : stranger());
}

mount(() => page({ title: t("Account") }, content()));
load();
