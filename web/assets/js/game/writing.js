// The sheet.

import { button } from "../shell/controls.js";
import { inDeck } from "../shell/deck-language.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { t, tn } from "../shell/language.js";
import { redraw } from "../shell/screen.js";
import { prompts, roundBar } from "./bar.js";
import { kindOf } from "./kinds.js";
import { rollCall } from "./people.js";
import { roundPoints } from "./points.js";
import { rivalNotice } from "./shared-draft.js";
import { warningFor } from "./warnings.js";

const handedIn = (count, total) =>
  tn("{count} of {total} done", "{count} of {total} done", count, { total });

export function writing(table) {
  const { game, previous, me } = table;
  const { round } = game;
  return h(
    ".stack.screen",
    { key: `writing ${round.number}` },
    roundBar(table),
    cardAndSheet(table),
    round.prompts.length > 0 && rollCall(game, round.writers, round.submitted, handedIn),
    previous &&
      h("details", h("summary", t("The last points")), h(".card", roundPoints(game, previous, me))),
  );
}

export function cardAndSheet({ game, draft }) {
  const { lettered } = kindOf(game);
  return [!(lettered && draft) && prompts(game), draft && sheet(game.round, draft, lettered)];
}

function sheet(round, draft, lettered) {
  const label = (slot) =>
    lettered ? round.prompts[slot] : t("Answer {number}", { number: slot + 1 });
  return h(
    ".stack",
    { onmount: startTyping, onkeydown: nextOnEnter },
    h(
      "ol.sheet",
      { class: { "card numbered": lettered } },
      draft.answers.map((_, slot) => line(round, draft, slot, label(slot))),
    ),
    button(draft.final ? [icon("check"), t("Handed in")] : t("I’m done"), () => draft.handIn(), {
      class: "primary big",
      "aria-disabled": Boolean(draft.locked),
    }),
    h("p.hint.center", progress(draft)),
  );
}

function line(round, draft, slot, label) {
  const id = `answer-${slot}`;
  const warning = warningFor(round, draft.answers, slot);
  const oninput = ({ target }) => {
    draft.write(slot, target.value);
    redraw();
  };
  return h(
    "li.field",
    h("label", { for: id, ...(round.letter && inDeck()) }, label),
    h("input", {
      id,
      oninput,
      holds: draft.answers[slot],
      readonly: Boolean(draft.locked),
      maxlength: 100,
      ...inDeck(),
      placeholder: round.letter && `${round.letter}…`,
      autocomplete: "off",
      enterkeyhint: "next",
      "aria-invalid": Boolean(warning),
      "aria-describedby": `${id}-warning`,
    }),
    h("p.warning", { id: `${id}-warning`, "aria-live": "polite" }, warning),
    rivalNotice(draft, slot),
  );
}

function progress(draft) {
  if (draft.final) return t("Waiting for the others…");
  if (draft.buzzed) return t("Time’s up!");
  if (draft.unsaved)
    return draft.table.live.offline ? t("Kept on this phone for now.") : t("Saving…");
  return draft.saved
    ? t("Saved. It counts even if time runs out.")
    : t("Whatever is here at the buzzer counts.");
}

function startTyping(element) {
  if (document.querySelector("dialog[open]")) return;
  const inputs = [...element.querySelectorAll("input")];
  (inputs.find((input) => !input.value) ?? inputs[0]).focus({ preventScroll: true });
}

function nextOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing || event.target.localName !== "input") return;
  event.preventDefault();
  const stops = [...event.currentTarget.querySelectorAll("input, button")];
  stops[stops.indexOf(event.target) + 1].focus();
}
