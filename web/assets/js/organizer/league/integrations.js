// API keys and webhooks, for a club's own software.

import { panel } from "../../public/frame.js";
import { day } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { button, checkbox, field, rowButton } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { t, tc } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { ask, ticked } from "../asking.js";
import { showSecret } from "../secrets.js";
import { showDeliveries } from "./deliveries.js";
import { path, saved } from "./office.js";

const SCOPES = {
  feed: t("Read the feed of results"),
  webhooks: t("Manage webhooks"),
  tournaments: t("Run tournaments and rooms"),
};
const ONLY_NOW = t("Copy it now: it is not shown again.");

let keys, webhooks;

export const integrations = {
  label: t("Integrations"),
  async load() {
    [keys, webhooks] = await Promise.all([api.all(`${path}/keys`), api.all(`${path}/webhooks`)]);
  },
  view: () =>
    keys && [
      panel(
        t("API keys"),
        button([icon("plus"), t("New key")], addKey, { class: "small" }),
        h(
          "p.hint",
          t("A key lets a club website or a bot read this league’s results."),
          " ",
          h("a", { href: "/api/docs" }, t("API reference")),
        ),
        keys.length > 0 && h("ul.list", keys.map(keyLine)),
      ),
      panel(
        t("Webhooks"),
        button([icon("plus"), t("New webhook")], addWebhook, { class: "small" }),
        h("p.hint", t("Each result and correction is signed, and posted to these addresses.")),
        webhooks.length > 0 && h("ul.list.wrapping", webhooks.map(webhookLine)),
      ),
    ],
};

function addKey() {
  const save = async (values) => {
    const body = { name: values.name, scopes: ticked(values, "scope") };
    const { key } = await saved(api.post(`${path}/keys`, body));
    showSecret(t("Your new key"), ONLY_NOW, key);
  };
  const scope = ([name, title]) =>
    checkbox(title, { name: `scope:${name}`, checked: name === "feed" });
  ask(t("New key"), t("Create key"), save, [
    field(t("What it is for"), { name: "name", required: true, maxlength: 40 }),
    h(
      "fieldset",
      h("legend", tc("heading of an API key’s permissions", "It may")),
      Object.entries(SCOPES).map(scope),
    ),
  ]);
}

function keyLine({ id, name, scopes, created }) {
  const revoke = async () => {
    if (
      await confirmed(
        t("Revoke this key?"),
        t("Whatever uses it stops working at once."),
        t("Revoke"),
      )
    ) {
      await saved(api.delete(`${path}/keys/${id}`));
    }
  };
  return h(
    "li",
    { key: id },
    h(
      ".grow",
      h("b", named(name)),
      h("p.hint", [day(created), ...scopes.map((s) => SCOPES[s])].join(" · ")),
    ),
    rowButton(t("Revoke"), name, revoke, "quiet danger"),
  );
}

function addWebhook() {
  const save = async (values) => {
    const { secret } = await saved(api.post(`${path}/webhooks`, values));
    showSecret(t("Its signing secret"), ONLY_NOW, secret);
  };
  const address = field(tc("URL", "Address"), {
    name: "url",
    type: "url",
    required: true,
    placeholder: "https://",
  });
  ask(t("New webhook"), t("Create webhook"), save, address);
}

function webhookLine({ id, url, active, types }) {
  const webhook = `${path}/webhooks/${id}`;
  const rotate = async () => {
    if (
      await confirmed(
        t("Replace the secret?"),
        t("The old one works for one more day."),
        t("Replace"),
      )
    ) {
      showSecret(t("Its signing secret"), ONLY_NOW, (await api.post(`${webhook}/secret`)).secret);
    }
  };
  const remove = async () => {
    if (await confirmed(t("Delete this webhook?"), t("Its deliveries go with it."), t("Delete"))) {
      await saved(api.delete(webhook));
    }
  };
  const toggle = () => saved(api.patch(webhook, { active: !active }));
  return h(
    "li",
    { key: id },
    h(
      ".grow",
      h("code", url),
      " ",
      active ? badge(tc("webhook", "On"), "good") : badge(tc("webhook", "Off"), "plain"),
      types.length > 0 && h("p.hint", t("Only {types}", { types: types.join(", ") })),
    ),
    h(
      ".row.wrap",
      button(t("Deliveries"), () => showDeliveries(webhook), { class: "small" }),
      button(active ? t("Switch off") : t("Switch on"), toggle, { class: "small quiet" }),
      button(t("New secret"), rotate, { class: "small quiet" }),
      button(t("Delete"), remove, { class: "small quiet danger" }),
    ),
  );
}
