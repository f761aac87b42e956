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

const username = (id, label = "Username") =>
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
  password("New password", "password", "new-password", "At least 8 characters.");

function signInForm() {
  const enter = (values) => signIn(values.username, values.password).then(load);
  return form(
    enter,
    username("sign-in"),
    password("Password", "password", "current-password"),
    submit("Sign in"),
    h("a", { href: "/sign-in" }, "Lost your phone or your password?"),
  );
}

function accountForm() {
  async function secure({ name, ...credentials }, element) {
    if (name) await playAs(name.trim());
    await api.put("/me/account", credentials);
    if (me?.username) await takeUpTeams({ afresh: true }); // a new password has ended them
    toast(me?.username ? "Your password is changed." : "Your account is ready.");
    element.reset();
    await load();
  }
  return me?.username
    ? form(
        secure,
        username("account"),
        !me.may_reset_password &&
          password("Current password", "current_password", "current-password"),
        newPassword(),
        submit("Change password"),
      )
    : form(
        secure,
        !me && nameField(),
        username("account", "New username"),
        newPassword(),
        submit("Create account"),
      );
}

async function leave() {
  const cost = "You have no password, so you could not get back to your games.";
  if (me.username || (await confirmed("Sign out as a guest?", cost, "Sign out")))
    await signOut(me).then(load);
}

const card = (title, ...content) =>
  h("section.card.stack", { key: title }, h("h2", title), content);
const folded = (title, ...content) =>
  h("details.card", { key: title }, h("summary", title), h(".stack", content));

function stranger() {
  return [
    h("h1", "Sign in"),
    h(
      "p.muted",
      "You don’t need an account to play. It keeps your games and your rating when you change phones.",
    ),
    h(".card", signInForm()),
    folded("New here? Create an account", accountForm()),
  ];
}

function player() {
  const rename = ({ name }) =>
    playAs(name.trim())
      .then(load)
      .then(() => toast("Your name is saved."));
  return [
    h(
      ".entrant-pass",
      avatar(me),
      h("h1", named(me.name)),
      h("p.muted", me.username ? ["Signed in as ", named(me.username)] : "A guest on this phone"),
      h("a", { href: `/players/${me.id}` }, "My ratings and results"),
    ),
    me.username &&
      me.may_reset_password &&
      card("Choose a new password, if you need one", accountForm()),
    !me.username &&
      card(
        "Keep your games",
        h(
          "p.muted",
          "Choose a username and a password, and your games and rating will follow you to any phone.",
        ),
        accountForm(),
      ),
    emailCard({ ...account(), username: me.username }),
    listingSwitch(me),
    folded("Change my name", form(rename, nameField(), submit("Save name"))),
    me.username
      ? !me.may_reset_password && folded("Change my password", accountForm())
      : folded(
          "I already have an account",
          h("p.muted", "This guest’s games will not come with you."),
          signInForm(),
        ),
    myData(load),
    button("Sign out", leave, { class: "quiet" }),
  ];
}

function content() {
  if (failure) return deadEnd("No answer yet", failure.detail);
  if (me === undefined) return loading();
  return h(".stack", { key: me?.id ?? "stranger" }, openedLinks(), me ? player() : stranger());
}

mount(() => page({ title: "Account" }, content()));
load();
