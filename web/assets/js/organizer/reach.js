// Whether phones can reach this server, which a QR code does not show until someone scans it.

import { anonymous } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { redraw } from "../shell/screen.js";

const RETRY_AFTER = 5000;

let installation; // null while it is being read

function known() {
  if (installation === undefined) {
    installation = null;
    anonymous.get("/installation").then(
      (reply) => {
        installation = reply;
        redraw();
      },
      () => setTimeout(() => (installation = undefined), RETRY_AFTER),
    );
  }
  return installation;
}

export const outOfReach = () => known()?.reachable === false;

export const reachWarning = () =>
  outOfReach() &&
  h(
    "p.notice.warn.no-print",
    { role: "note" },
    h("b", "Phones can’t reach this server. "),
    `Its links and QR codes point at ${known().address}, which works only on this computer. `,
    "Start it again with ",
    h("code", "wordnight serve --lan"),
    ", put the phones on the same Wi-Fi, and reload this page.",
  );

export const reachHint = () =>
  known()?.reachable && h("p.hint", "Phones reach this server at ", h("b", known().address), ".");
