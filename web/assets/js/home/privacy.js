// Taking my data away, and erasing it.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { copyToCookie } from "../shell/device.js";
import { confirmed } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/language.js";
import { forgetAll } from "../shell/storage.js";
import { toast } from "../shell/toasts.js";

export function myData(onErased) {
  async function erase() {
    const cost = t(
      "Your name and everything you wrote are erased for good. Your scores stay, with no name, so that other people’s results hold.",
    );
    if (!(await confirmed(t("Erase your data?"), cost, t("Erase for good")))) return;
    await api.delete("/me");
    forgetAll();
    await copyToCookie();
    toast(t("Your data has been erased."));
    onErased();
  }
  return h(
    "section.card.stack.tight",
    h("h2", t("Your data")),
    button([icon("download"), t("Download my data")], () =>
      api.download("/me/export", "wordnight.json"),
    ),
    button(t("Erase my data"), erase, { class: "danger" }),
  );
}
