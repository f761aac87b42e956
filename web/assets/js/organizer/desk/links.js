// Entrants' private links, as slips to print and cut out.

import { byName, finder } from "../../public/finder.js";
import { nothingYet } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc, tn } from "../../shell/language.js";
import { named } from "../../shell/parts.js";
import { copy, prepareQrCodes, qrCode } from "../../shell/sharing.js";
import { toast } from "../../shell/toasts.js";
import { outOfReach, reachHint } from "../reach.js";
import { showSecret } from "../secrets.js";
import { desk, path } from "./desk.js";
import { keepSlips, slips } from "./slips.js";

const LINKS_PER_REQUEST = 1000; // more would pass the limit on a request's size
const OLD_ONES_STOP = t("Earlier links stop working, and phones that used them are signed out.");

const find = finder(t("Find a slip"), { stretch: 12 });

export const links = { label: t("Links"), view };

function view() {
  const guests = desk.entrants.filter((one) => one.guest && !one.withdrawn).sort(byName);
  if (!guests.length) {
    return nothingYet(
      tc("tiles, 6 letters at most", "LINK"),
      t("Players whom you add get a private link to their table. Those who sign up need none."),
    );
  }
  const lacking = guests.filter((one) => !slips()[one.player]);
  const found = guests.filter((one) => slips()[one.player] && find.fits(one.name));
  return [
    h(
      "p.muted.no-print",
      t(
        "A slip takes its player to their table in every round. Print or send them before you close this tab.",
      ),
    ),
    h(".no-print", reachHint()),
    lacking.length > 0 &&
      h(
        ".notice.row.wrap.spread.no-print",
        tn(
          "Links made earlier, for {count} player, still work but can’t be shown again.",
          "Links made earlier, for {count} players, still work but can’t be shown again.",
          lacking.length,
        ),
        button(
          tn("Make {count} new link", "Make {count} new links", lacking.length),
          () => replace(lacking),
          {
            class: "small",
          },
        ),
      ),
    lacking.length < guests.length && [
      h(
        ".toolbar.no-print",
        find.box(),
        button(
          [icon("printer"), tn("Print {count} slip", "Print {count} slips", found.length)],
          () => printAll(found),
          {
            class: "primary small end",
          },
        ),
      ),
      h(".slips", find.first(found).map(slip)),
      find.footer(found),
      found.length > find.limit &&
        h(
          "p.print-only",
          t("These are {shown} of {total}. The page’s Print button prints them all.", {
            shown: find.limit,
            total: found.length,
          }),
        ),
    ],
  ];
}

function slip({ player, name }) {
  const link = slips()[player];
  return h(
    ".slip",
    { key: player },
    qrCode(link, t("QR code for {name}", { name })),
    h(
      ".stack.tight.grow",
      h("p.eyebrow", named(desk.tournament.name)),
      h("h2", named(name)),
      h("p.hint", t("Scan to find your table. It’s yours alone.")),
      h("code.print-only", link),
      button([icon("copy"), t("Copy link")], () => copy(link), {
        class: "small quiet no-print",
        "aria-label": t("Copy link for {name}", { name }),
      }),
    ),
  );
}

async function printAll(entrants) {
  const useless = t("No phone can open these QR codes: see the notice at the top of the page.");
  if (outOfReach() && !(await confirmed(t("Print them anyway?"), useless, t("Print anyway"))))
    return;
  toast(t("Preparing the slips…"));
  if (!(await prepareQrCodes(entrants.map(({ player }) => slips()[player])))) {
    return toast(t("Some QR codes did not load. Try again in a moment."), "bad");
  }
  find.limit = Math.max(find.limit, entrants.length);
  setTimeout(window.print); // once the page has been redrawn
}

async function replace(entrants) {
  if (!(await confirmed(t("Make new links?"), OLD_ONES_STOP, t("Make new links")))) return;
  const waiting = entrants.map(({ player }) => player);
  while (waiting.length) {
    const players = waiting.splice(0, LINKS_PER_REQUEST);
    keepSlips((await api.post(`${path}/links`, { players })).links);
  }
}

/** For one player who has lost theirs. */
export async function reissue(player) {
  if (!(await confirmed(t("Make a new link?"), OLD_ONES_STOP, t("Make a new link")))) return;
  const made = await api.post(`${path}/entrants/${player}/link`);
  keepSlips([made]);
  showSecret(made.name, t("Let them scan this, or send it to them."), made.link);
}
