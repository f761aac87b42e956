// A game's code, link and QR code.

import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { tiles } from "../shell/parts.js";
import { copyLinkButton, publicAddress, qrCode } from "../shell/sharing.js";

export function invitation({ code }) {
  return h(
    ".stack.invitation",
    h(
      "p.eyebrow.center",
      tc("noun", "Join code"),
      h("span.visually-hidden", ` ${[...code].join(" ")}`),
    ),
    tiles(code),
    linkToShare(`/join/${code}`, t("Scan to join, or send the link.")),
  );
}

export function linkToShare(link, caption) {
  const address = publicAddress(link);
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(new URL(address).hostname);
  return [
    h(
      ".share",
      qrCode(link, t("QR code of the link")),
      h(".stack.tight", h("p", caption), copyLinkButton(link, { class: "small" })),
    ),
    h("p.address", address.replace(/^https?:\/\//, "")),
    local &&
      h(
        "p.hint",
        t(
          "This link works on this computer only. For phones, start the server with “wordnight serve --lan”.",
        ),
      ),
  ];
}
