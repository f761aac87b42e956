// Taking back a whole round, or the finish.

import { roundTitle, theRound } from "../../public/wording.js";
import { api } from "../../shell/api.js";
import { toast } from "../../shell/toasts.js";
import { count } from "../../shell/words.js";
import { askWhy } from "../asking.js";
import { desk, path, saved } from "./desk.js";

export function voidRound() {
  const { round, stage, tables } = desk.floor;
  const results = tables.filter((table) => table.revision).length;
  const question = {
    title: `Void ${theRound(round, stage)}?`,
    verb: "Void the round",
    effect: [
      `Its games stop and count nowhere${results ? `, and ${count(results, "result")} will be lost` : ""}. `,
      "You then draw it again, and cards that anyone saw are not dealt twice.",
    ],
    example: "Started too early",
  };
  askWhy(question, async (body) => {
    await saved(api.post(`${path}/rounds/${round}/void`, body));
    toast(`${roundTitle(round, stage)} is void.`);
  });
}

export function reopen() {
  const question = {
    title: "Reopen the tournament?",
    verb: "Reopen",
    effect: "It has no winner until you finish it again. Meanwhile you can add or void a round.",
    example: "Finished a round too soon",
  };
  askWhy(question, async (body) => {
    await saved(api.post(`${path}/reopen`, body));
    location.hash = "tables";
  });
}
