// Showing a secret that the server gives only once.

import { button } from "../shell/controls.js";
import { openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/language.js";
import { copy, qrCode } from "../shell/sharing.js";

/** One that is a link also gets a QR code. */
export function showSecret(title, explanation, secret, ...otherWays) {
  openDialog(title, () => [
    h("p", explanation),
    /^https?:/.test(secret) && h(".row.center", qrCode(secret, t("QR code of the link"))),
    h("code.inset.secret", secret),
    button([icon("copy"), t("Copy")], () => copy(secret), { class: "primary" }),
    otherWays,
  ]);
}
