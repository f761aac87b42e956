// What was sent to a webhook, and how it went.

import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { badge } from "../../shell/parts.js";
import { when } from "../../shell/words.js";

const TONES = { delivered: "good", pending: "warn", failed: "bad" };

export async function showDeliveries(webhook) {
  let log;
  const read = async (address = `${webhook}/deliveries`) => (log = await api.get(address));
  const resend = (id) => api.post(`${webhook}/deliveries/${id}/resend`).then(() => read());

  const line = ({ id, type, status, created, next_attempt, attempts }) =>
    h(
      "li",
      { key: id },
      h(
        ".grow",
        h(
          ".row.wrap",
          h("code", type),
          badge(status, TONES[status]),
          h("span.hint", when(created)),
        ),
        attempts.map(attempt),
        next_attempt && h("p.hint", `Next try: ${when(next_attempt)}`),
      ),
      status !== "pending" && button("Resend", () => resend(id), { class: "small" }),
    );

  await read();
  openDialog(
    "Deliveries",
    () => [
      log.results.length
        ? h("ul.list", log.results.map(line))
        : h("p.muted", "Nothing has been sent in the last 30 days."),
      h(
        ".row",
        button("Show the latest", () => read(), { class: "small" }),
        log.next && button("Older", () => read(log.next), { class: "small" }),
      ),
    ],
    { wide: true },
  );
}

function attempt({ at, status, error, milliseconds }) {
  const outcome = status ? `HTTP ${status}` : error.replaceAll("_", " ");
  return h("p.hint", `${when(at)}: ${outcome}, in ${milliseconds} ms`);
}
