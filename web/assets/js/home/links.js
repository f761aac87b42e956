// @ts-check
// The private links that were opened on this device, which may be a shared one.

import { button } from "../shell/controls.js";
import { confirmed } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { account, passes } from "../shell/identity.js";
import { t } from "../shell/language.js";
import { named } from "../shell/parts.js";
import { signOut } from "../shell/session.js";

/** @param {Schema<"Player">} holder */
export function signOutButton(holder, label = t("Sign out")) {
  async function leave() {
    if (!(await confirmed(t("Sign out?"), t("To come back, you will need a link."), t("Sign out"))))
      return;
    await signOut(holder);
    location.replace("/account");
  }
  return button(t("Sign out"), leave, { class: "quiet small", "aria-label": label });
}

export function openedLinks() {
  /** @type {(Schema<"Player"> & { person?: string })[]} */
  const all = passes();
  const holders = new Map(all.map((one) => [one.id, one]));
  holders.delete(account()?.id);
  const rows = [...holders.values()].map((one) =>
    h(
      "li",
      { key: one.id },
      h(
        "b.grow",
        one.person ? h("a", { href: `/teams/${one.id}` }, named(one.name)) : named(one.name),
      ),
      signOutButton(one, t("Sign out {name}", { name: one.name })),
    ),
  );
  return (
    rows.length > 0 && h("section.card", h("h2", t("Signed in by a link")), h("ul.list", rows))
  );
}
