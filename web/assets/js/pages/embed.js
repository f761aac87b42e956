// Standings inside another site's page. It reads as a stranger, so a private league shows nothing.

import { rankings } from "../public/rankings.js";
import { decimal } from "../public/wording.js";
import { anonymous } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { follow } from "../shell/live.js";
import { named } from "../shell/parts.js";
import { mount, pathPart } from "../shell/screen.js";

const path = `/${pathPart(0)}/${pathPart(1)}`;
const POINTS = { title: t("Points"), value: (row) => decimal(row.points), class: "total" };

let name, rows;

async function read() {
  const query = { limit: 100, working: pathPart(0) === "tournaments" ? false : null };
  [{ name }, { results: rows }] = await Promise.all([
    anonymous.get(path),
    anonymous.get(`${path}/standings`, query),
  ]);
  document.title = `${name} · ${t("Standings")}`;
}

function view() {
  if (live.problem) return h("main.embedded", h("p", t("These standings are not public.")));
  return h(
    "main.embedded",
    rows && [
      h("h1", h("a", { href: path }, named(name))),
      rankings(t("Standings"), rows, [POINTS]),
    ],
  );
}

// Our other pages refuse to be framed.
document.head.append(Object.assign(document.createElement("base"), { target: "_blank" }));
const live = follow({ refresh: read, poll: 30_000 });
mount(view);
