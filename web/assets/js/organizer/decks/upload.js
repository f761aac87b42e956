// A file that is previewed, perhaps in several ways, before it is sent for good.

import { api, Problem } from "../../shell/api.js";
import { field, form, submit } from "../../shell/controls.js";
import { t, tc } from "../../shell/language.js";
import { remarks } from "./columns.js";

export function upload(path, usual = {}) {
  const body = new FormData();
  let latest = 0;
  const state = {
    query: { ...usual },
    preview: null,
    layout: null, // also of a refusal that another choice of columns could mend
    faults: [],
    refusedNames: [],
    looking: false,

    get opened() {
      return Boolean(state.preview || state.layout);
    },

    /** Previews again, with these options changed. */
    async look(changes = {}) {
      const turn = ++latest;
      Object.assign(state.query, changes);
      state.looking = true;
      let found;
      try {
        const preview = await send({ dry_run: true });
        found = { preview, layout: preview.layout, faults: [], refusedNames: [] };
      } catch (problem) {
        if (!(problem instanceof Problem)) throw problem;
        const rows = problem.errors.map(({ row, message }) =>
          row ? t("Row {number}: {message}", { number: String(row), message }) : message,
        );
        const faults = rows.length ? rows : [problem.detail];
        found = {
          preview: null,
          layout: problem.layout ?? state.layout,
          faults,
          refusedNames: problem.refused_names ?? [],
        };
      }
      if (turn === latest) Object.assign(state, found, { looking: false });
    },

    send: () => send({}),

    back() {
      Object.assign(state, { query: { ...usual }, preview: null, layout: null, faults: [] });
    },

    /** The fields are `file` and `pasted`. */
    form: (file, pasted) => [
      form(
        open,
        field(file.label, { name: "file", type: "file", accept: file.accept, hint: file.hint }),
        field(pasted.label, { name: "pasted", rows: pasted.rows, hint: pasted.hint, dir: "auto" }),
        submit(tc("verb", "Preview")),
      ),
      !state.opened && remarks(state.faults, "bad"),
    ],
  };

  const send = (more) =>
    api.post(path, body, { query: { ...state.query, ...more }, timeout: 120_000 });

  async function open({ file, pasted }) {
    state.back();
    if (!file && !pasted.trim()) {
      state.faults = [t("Choose a file, or paste some lines.")];
      return;
    }
    body.set("file", file ?? new File([pasted], "pasted.txt"));
    await state.look();
  }

  return state;
}
