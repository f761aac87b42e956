// Whether phones can reach this server, and whether it is keeping up with them.

import { anonymous } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t, tn } from "../shell/language.js";
import { redraw } from "../shell/screen.js";

const FRESH_FOR = 5000;
const NOTICEABLY_BEHIND = 2; // seconds

let installation;
let askedAt = -Infinity;

function known() {
  if (performance.now() - askedAt > FRESH_FOR) {
    askedAt = performance.now();
    anonymous.get("/installation").then(
      (reply) => {
        installation = reply;
        redraw();
      },
      () => {}, // the page says when the connection is lost
    );
  }
  return installation;
}

export const behindWarning = () =>
  known()?.seconds_behind >= NOTICEABLY_BEHIND &&
  h(
    "p.notice.warn.no-print",
    { role: "status" },
    h(
      "b",
      tn(
        "The server is {count} second behind.",
        "The server is {count} seconds behind.",
        Math.round(known().seconds_behind),
      ),
    ),
    " ",
    t("Phones will feel slow, but every sheet that was sent in time counts."),
  );

export const outOfReach = () => known()?.reachable === false;

export const reachWarning = () =>
  outOfReach() &&
  h(
    "p.notice.warn.no-print",
    { role: "note" },
    h("b", t("Phones can’t reach this server.")),
    " ",
    t(
      "Its links and QR codes point at {address}, which works only on this computer. Start it again with {command}, put the phones on the same Wi-Fi, and reload this page.",
      { address: known().address, command: h("code", "wordnight serve --lan") },
    ),
  );

export const reachHint = () =>
  known()?.reachable &&
  h("p.hint", t("Phones reach this server at {address}.", { address: h("b", known().address) }));
