// Offering standings to a club's own site.

import { button } from "../shell/controls.js";
import { t } from "../shell/language.js";
import { showSecret } from "./secrets.js";

/** `path` is a tournament's or a season's. */
export function embedButton(path) {
  const address = `${location.origin}${path}/embed`;
  const title = t("Standings");
  const frame = `<iframe src="${address}" title="${title}" width="100%" height="480"></iframe>`;
  const show = () =>
    showSecret(t("Embed"), t("Paste this into your site. It keeps itself current."), frame);
  return button(t("Embed"), show, { class: "small quiet" });
}
