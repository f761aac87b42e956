// API keys and webhooks, for a club's own software.

import { panel } from "../../public/frame.js";
import { day } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { button, checkbox, field, rowButton } from "../../shell/controls.js";
import { confirmed } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { badge, named } from "../../shell/parts.js";
import { ask, ticked } from "../asking.js";
import { showSecret } from "../secrets.js";
import { showDeliveries } from "./deliveries.js";
import { path, saved } from "./office.js";

const SCOPES = {
  feed: "Read the feed of results",
  webhooks: "Manage webhooks",
  tournaments: "Run tournaments and rooms",
};
const ONLY_NOW = "Copy it now: it is not shown again.";

let keys, webhooks;

export const integrations = {
  label: "Integrations",
  async load() {
    [keys, webhooks] = await Promise.all([api.all(`${path}/keys`), api.all(`${path}/webhooks`)]);
  },
  view: () =>
    keys && [
      panel(
        "API keys",
        button([icon("plus"), "New key"], addKey, { class: "small" }),
        h(
          "p.hint",
          "A key lets a club website or a bot read this league’s results. ",
          h("a", { href: "/api/docs" }, "API reference"),
        ),
        keys.length > 0 && h("ul.list", keys.map(keyLine)),
      ),
      panel(
        "Webhooks",
        button([icon("plus"), "New webhook"], addWebhook, { class: "small" }),
        h("p.hint", "Each result and correction is signed, and posted to these addresses."),
        webhooks.length > 0 && h("ul.list.wrapping", webhooks.map(webhookLine)),
      ),
    ],
};

function addKey() {
  const save = async (values) => {
    const body = { name: values.name, scopes: ticked(values, "scope") };
    const { key } = await saved(api.post(`${path}/keys`, body));
    showSecret("Your new key", ONLY_NOW, key);
  };
  const scope = ([name, title]) =>
    checkbox(title, { name: `scope:${name}`, checked: name === "feed" });
  ask("New key", "Create key", save, [
    field("What it is for", { name: "name", required: true, maxlength: 40 }),
    h("fieldset", h("legend", "It may"), Object.entries(SCOPES).map(scope)),
  ]);
}

function keyLine({ id, name, scopes, created }) {
  const revoke = async () => {
    if (await confirmed("Revoke this key?", "Whatever uses it stops working at once.", "Revoke")) {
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
    rowButton("Revoke", name, revoke, "quiet danger"),
  );
}

function addWebhook() {
  const save = async (values) => {
    const { secret } = await saved(api.post(`${path}/webhooks`, values));
    showSecret("Its signing secret", ONLY_NOW, secret);
  };
  const address = field("Address", {
    name: "url",
    type: "url",
    required: true,
    placeholder: "https://",
  });
  ask("New webhook", "Create webhook", save, address);
}

function webhookLine({ id, url, active, types }) {
  const webhook = `${path}/webhooks/${id}`;
  const rotate = async () => {
    if (await confirmed("Replace the secret?", "The old one works for one more day.", "Replace")) {
      showSecret("Its signing secret", ONLY_NOW, (await api.post(`${webhook}/secret`)).secret);
    }
  };
  const remove = async () => {
    if (await confirmed("Delete this webhook?", "Its deliveries go with it.", "Delete")) {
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
      active ? badge("On", "good") : badge("Off", "plain"),
      types.length > 0 && h("p.hint", `Only ${types.join(", ")}`),
    ),
    h(
      ".row.wrap",
      button("Deliveries", () => showDeliveries(webhook), { class: "small" }),
      button(active ? "Switch off" : "Switch on", toggle, { class: "small quiet" }),
      button("New secret", rotate, { class: "small quiet" }),
      button("Delete", remove, { class: "small quiet danger" }),
    ),
  );
}
