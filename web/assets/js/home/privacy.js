// Taking my data away, and erasing it.

import { api } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { copyToCookie } from "../shell/device.js";
import { confirmed } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { forgetAll } from "../shell/storage.js";
import { toast } from "../shell/toasts.js";

export function myData(onErased) {
  async function erase() {
    const cost =
      "Your name and everything you wrote are erased for good. Your scores stay, with no name, so that other people’s results hold.";
    if (!(await confirmed("Erase your data?", cost, "Erase for good"))) return;
    await api.delete("/me");
    forgetAll();
    await copyToCookie();
    toast("Your data has been erased.");
    onErased();
  }
  return h(
    "section.card.stack.tight",
    h("h2", "Your data"),
    button([icon("download"), "Download my data"], () =>
      api.download("/me/export", "wordnight.json"),
    ),
    button("Erase my data", erase, { class: "danger" }),
  );
}
