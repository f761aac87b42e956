// Entrants' private links, as slips to print and cut out.

import { byName, finder } from "../../public/finder.js";
import { nothingYet } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { named } from "../../shell/parts.js";
import { copy, prepareQrCodes, qrCode } from "../../shell/sharing.js";
import { toast } from "../../shell/toasts.js";
import { count } from "../../shell/words.js";
import { outOfReach, reachHint } from "../reach.js";
import { showSecret } from "../secrets.js";
import { desk, path } from "./desk.js";
import { keepSlips, slips } from "./slips.js";

const LINKS_PER_REQUEST = 1000; // more would pass the limit on a request's size
const OLD_ONES_STOP = "Earlier links stop working, and phones that used them are signed out.";

const find = finder("Find a slip", { stretch: 12 });

export const links = { label: "Links", view };

function view() {
  const guests = desk.entrants.filter((one) => one.guest && !one.withdrawn).sort(byName);
  if (!guests.length) {
    return nothingYet(
      "LINK",
      "Players whom you add get a private link to their table. Those who sign up need none.",
    );
  }
  const lacking = guests.filter((one) => !slips()[one.player]);
  const found = guests.filter((one) => slips()[one.player] && find.fits(one.name));
  return [
    h(
      "p.muted.no-print",
      "A slip takes its player to their table in every round. Print or send them before you close this tab.",
    ),
    h(".no-print", reachHint()),
    lacking.length > 0 &&
      h(
        ".notice.row.wrap.spread.no-print",
        `Links made earlier, for ${count(lacking.length, "player")}, still work but can’t be shown again.`,
        button(`Make ${count(lacking.length, "new link")}`, () => replace(lacking), {
          class: "small",
        }),
      ),
    lacking.length < guests.length && [
      h(
        ".toolbar.no-print",
        find.box(),
        button([icon("printer"), `Print ${count(found.length, "slip")}`], () => printAll(found), {
          class: "primary small end",
        }),
      ),
      h(".slips", find.first(found).map(slip)),
      find.footer(found),
      found.length > find.limit &&
        h(
          "p.print-only",
          `These are ${find.limit} of ${found.length}. The page’s Print button prints them all.`,
        ),
    ],
  ];
}

function slip({ player, name }) {
  const link = slips()[player];
  return h(
    ".slip",
    { key: player },
    qrCode(link, `QR code for ${name}`),
    h(
      ".stack.tight.grow",
      h("p.eyebrow", named(desk.tournament.name)),
      h("h2", named(name)),
      h("p.hint", "Scan to find your table. It’s yours alone."),
      h("code.print-only", link),
      button([icon("copy"), "Copy link"], () => copy(link), {
        class: "small quiet no-print",
        "aria-label": `Copy link for ${name}`,
      }),
    ),
  );
}

async function printAll(entrants) {
  const useless = "No phone can open these QR codes: see the notice at the top of the page.";
  if (outOfReach() && !(await confirmed("Print them anyway?", useless, "Print anyway"))) return;
  toast("Preparing the slips…");
  if (!(await prepareQrCodes(entrants.map(({ player }) => slips()[player])))) {
    return toast("Some QR codes did not load. Try again in a moment.", "bad");
  }
  find.limit = Math.max(find.limit, entrants.length);
  setTimeout(window.print); // once the page has been redrawn
}

async function replace(entrants) {
  if (!(await confirmed("Make new links?", OLD_ONES_STOP, "Make new links"))) return;
  const waiting = entrants.map(({ player }) => player);
  while (waiting.length) {
    const players = waiting.splice(0, LINKS_PER_REQUEST);
    keepSlips((await api.post(`${path}/links`, { players })).links);
  }
}

/** For one player who has lost theirs. */
export async function reissue(player) {
  if (!(await confirmed("Make a new link?", OLD_ONES_STOP, "Make a new link"))) return;
  const made = await api.post(`${path}/entrants/${player}/link`);
  keepSlips([made]);
  showSecret(made.name, "Let them scan this, or send it to them.", made.link);
}
