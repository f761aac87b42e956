// What was sent to a webhook, and how it went.

import { api } from "../../shell/api.js";
import { button } from "../../shell/controls.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { t, tc } from "../../shell/language.js";
import { badge } from "../../shell/parts.js";
import { when } from "../../shell/words.js";

const STATUSES = {
  delivered: [tc("delivery", "delivered"), "good"],
  pending: [tc("delivery", "pending"), "warn"],
  failed: [tc("delivery", "failed"), "bad"],
};
const ERRORS = {
  bad_response: t("bad response"),
  no_connection: t("no connection"),
  private_address: t("private address"),
  timeout: t("timeout"),
  tls: t("TLS error"),
  unknown_host: t("unknown host"),
  unreadable: t("unreadable"),
};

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
        h(".row.wrap", h("code", type), badge(...STATUSES[status]), h("span.hint", when(created))),
        attempts.map(attempt),
        next_attempt && h("p.hint", t("Next try: {time}", { time: when(next_attempt) })),
      ),
      status !== "pending" && button(t("Resend"), () => resend(id), { class: "small" }),
    );

  await read();
  openDialog(
    t("Deliveries"),
    () => [
      log.results.length
        ? h("ul.list", log.results.map(line))
        : h("p.muted", t("Nothing has been sent in the last 30 days.")),
      h(
        ".row",
        button(t("Show the latest"), () => read(), { class: "small" }),
        log.next && button(tc("deliveries", "Older"), () => read(log.next), { class: "small" }),
      ),
    ],
    { wide: true },
  );
}

function attempt({ at, status, error, milliseconds }) {
  const outcome = status ? `HTTP ${status}` : ERRORS[error];
  return h(
    "p.hint",
    t("{time}: {outcome}, in {milliseconds} ms", { time: when(at), outcome, milliseconds }),
  );
}
