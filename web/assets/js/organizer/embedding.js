// Offering standings to a club's own site.

import { button } from "../shell/controls.js";
import { showSecret } from "./secrets.js";

/** `path` is a tournament's or a season's. */
export function embedButton(path) {
  const address = `${location.origin}${path}/embed`;
  const frame = `<iframe src="${address}" title="Standings" width="100%" height="480"></iframe>`;
  const show = () =>
    showSecret("Embed", "Paste this into your site. It keeps itself current.", frame);
  return button("Embed", show, { class: "small quiet" });
}
