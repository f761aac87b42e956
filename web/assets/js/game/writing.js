// The sheet.

import { button } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { redraw } from "../shell/screen.js";
import { prompts, roundBar } from "./bar.js";
import { kindOf } from "./kinds.js";
import { rollCall } from "./people.js";
import { roundPoints } from "./points.js";
import { rivalNotice } from "./shared-draft.js";
import { warningFor } from "./warnings.js";

export function writing(table) {
  const { game, previous, me } = table;
  const { round } = game;
  return h(
    ".stack.screen",
    { key: `writing ${round.number}` },
    roundBar(table),
    cardAndSheet(table),
    round.prompts.length > 0 && rollCall(game, round.writers, round.submitted, "done"),
    previous &&
      h("details", h("summary", "The last points"), h(".card", roundPoints(game, previous, me))),
  );
}

export function cardAndSheet({ game, draft }) {
  const { lettered } = kindOf(game);
  return [!(lettered && draft) && prompts(game), draft && sheet(game.round, draft, lettered)];
}

function sheet(round, draft, lettered) {
  const label = (slot) => (lettered ? round.prompts[slot] : `Answer ${slot + 1}`);
  return h(
    ".stack",
    { onmount: startTyping, onkeydown: nextOnEnter },
    h(
      "ol.sheet",
      { class: { "card numbered": lettered } },
      draft.answers.map((_, slot) => line(round, draft, slot, label(slot))),
    ),
    button(draft.final ? [icon("check"), "Handed in"] : "I’m done", () => draft.handIn(), {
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
    h("label", { for: id, dir: "auto" }, label),
    h("input", {
      id,
      oninput,
      holds: draft.answers[slot],
      readonly: Boolean(draft.locked),
      maxlength: 100,
      dir: "auto",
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
  if (draft.final) return "Waiting for the others…";
  if (draft.buzzed) return "Time’s up!";
  if (draft.unsaved) return draft.table.live.offline ? "Kept on this phone for now." : "Saving…";
  return draft.saved
    ? "Saved. It counts even if time runs out."
    : "Whatever is here at the buzzer counts.";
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
