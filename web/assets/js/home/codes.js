// Getting in with a code: a game's or a room's, or a tournament's or a team's longer one.

import { Problem } from "../shell/api.js";
import { field, form, submit } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { named, page, tiles } from "../shell/parts.js";
import { nameField } from "./naming.js";

const TOURNAMENT_CODE_LENGTH = 8;
const TEAM_CODE_LENGTH = 10;

export function codeForm() {
  const go = (values) => {
    const code = values.code.replace(/[^a-z\d]/gi, "").toUpperCase();
    if (!code) throw new Problem({ detail: t("A code is made of letters and digits.") });
    if (code.length === TEAM_CODE_LENGTH) return location.assign(`/team#${code}`);
    location.assign(`/${code.length === TOURNAMENT_CODE_LENGTH ? "enter" : "join"}/${code}`);
  };
  return form(
    go,
    h(
      ".code-entry",
      field(t("Got a code?"), {
        name: "code",
        required: true,
        maxlength: 12,
        placeholder: "ABC123",
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
      }),
      submit(t("Join")),
    ),
  );
}

/** `enter(values)` is given the name, and whatever `fields` add. `unknown` refuses a wrong code. */
export function doorway({ title, unknown, code, enter, fields }) {
  async function attempt(values) {
    try {
      await enter({ ...values, name: values.name.trim() });
    } catch (problem) {
      if (problem.status === 404) problem.detail = unknown;
      throw problem;
    }
  }

  return page(
    { title },
    h(
      ".doorway.stack",
      h("h1.center", named(title)),
      h("p.visually-hidden", t("Code {code}", { code })),
      tiles(code.toUpperCase().slice(0, TOURNAMENT_CODE_LENGTH)),
    ),
    h(
      ".card",
      form(
        attempt,
        nameField({ onmount: (input) => input.focus() }),
        fields,
        submit(t("Join"), { class: "big" }),
      ),
    ),
    h("p.center", h("a", { href: "/" }, t("Use another code"))),
  );
}
