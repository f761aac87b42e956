// Taking back a whole round, or the finish.

import { api } from "../../shell/api.js";
import { t, tn } from "../../shell/language.js";
import { toast } from "../../shell/toasts.js";
import { sentences } from "../../shell/words.js";
import { askWhy } from "../asking.js";
import { desk, path, saved } from "./desk.js";
import { aboutRound } from "./round-wording.js";

export function voidRound() {
  const { round, stage, tables } = desk.floor;
  const results = tables.filter((table) => table.revision).length;
  const says = aboutRound(round, stage);
  const question = {
    title: says.askVoid,
    verb: t("Void the round"),
    effect: sentences(
      results
        ? tn(
            "Its games stop and count nowhere, and {count} result will be lost.",
            "Its games stop and count nowhere, and {count} results will be lost.",
            results,
          )
        : t("Its games stop and count nowhere."),
      t("You then draw it again, and cards that anyone saw are not dealt twice."),
    ),
    example: t("Started too early"),
  };
  askWhy(question, async (body) => {
    await saved(api.post(`${path}/rounds/${round}/void`, body));
    toast(says.voided);
  });
}

export function reopen() {
  const question = {
    title: t("Reopen the tournament?"),
    verb: t("Reopen"),
    effect: t("It has no winner until you finish it again. Meanwhile you can add or void a round."),
    example: t("Finished a round too soon"),
  };
  askWhy(question, async (body) => {
    await saved(api.post(`${path}/reopen`, body));
    location.hash = "tables";
  });
}
