// Ruling on a ditto or an answer, during a game or after it.

import { outcomeOf } from "../../game/reasons.js";
import { choice } from "../../public/frame.js";
import { api } from "../../shell/api.js";
import { action, checkbox, field, form, rowButton, submit } from "../../shell/controls.js";
import { written } from "../../shell/deck-language.js";
import { openDialog } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { t, tc } from "../../shell/language.js";
import { badge, named } from "../../shell/parts.js";
import { toast } from "../../shell/toasts.js";
import { turnTitle } from "../../shell/words.js";
import { correctionForm } from "./correction.js";
import { saved, tablePath } from "./desk.js";

const VOID = ["wrong_letter", "repeated", "rejected"];

export async function showRulings(tournamentRound, table) {
  let game, round;

  async function read(number) {
    game = await api.get(`/games/${table.game}`);
    const revealed = ["review", "closed"].includes(game.round.phase);
    number ??= Math.max(game.round.number - (revealed ? 0 : 1), 1);
    round = await api.get(`/games/${table.game}/rounds/${number}`);
  }

  const nameOf = (id) => game.players.find((player) => player.id === id).name;
  const answerOf = (id) => round.answers.find((answer) => answer.id === id);
  const quoted = ({ text, player }) => [
    h("b", written(text)),
    h("span.hint", " ", named(nameOf(player))),
  ];

  function rule(verb, subject, ruling) {
    const { number } = round;
    const body = (values) => ({ ...ruling, ...values });
    const fields = [
      h("p", subject),
      field(t("Reason"), { name: "reason", required: true }),
      ruling.answer &&
        checkbox(t("And everyone’s identical answer"), { name: "copies", checked: true }),
    ];
    const correction = correctionForm((values, options) =>
      api.post(
        `${tablePath(tournamentRound, table)}/rulings`,
        { round: number, ...body(values) },
        options,
      ),
    );
    openDialog(verb, (close) => {
      const done = () => read(number).then(close);
      if (game.status === "finished") return correction(fields, done);
      const make = async (values) => {
        await saved(api.post(`/games/${game.id}/rounds/${number}/rulings`, body(values)));
        await done();
        toast(t("The ruling is made."));
      };
      return form(make, fields, submit(t("Make the ruling")));
    });
  }

  const offer = (verb, what, subject, ruling) =>
    rowButton(verb, what, () => rule(verb, subject, ruling));
  const disputed = (id) =>
    round.challenges.some((vote) => !vote.result && [vote.ditto, vote.answer].includes(id));

  function dittoLine({ id, answer, matches, status }) {
    const [one, other] = [answerOf(answer), answerOf(matches)];
    const subject = [quoted(one), " = ", quoted(other)];
    const what = `${one.text} = ${other.text}`;
    const fallen = status === "overturned";
    return h(
      "li",
      { key: `ditto ${id}` },
      h(
        ".grow",
        subject,
        " ",
        fallen ? badge(tc("ditto", "Overturned"), "bad") : badge(tc("answer", "Matched")),
      ),
      disputed(id) && offer(t("Uphold"), what, subject, { ditto: id, stands: true }),
      offer(fallen ? t("Restore") : t("Overturn"), what, subject, { ditto: id, stands: fallen }),
    );
  }

  function answerLine(answer) {
    const { id, text, player, outcome, hidden } = answer;
    const what = t("{answer} by {name}", { answer: text, name: nameOf(player) });
    const fallen = VOID.includes(outcome);
    const toggle = async () => {
      await api.post(`/games/${game.id}/hidden-answers`, { answer: id, hidden: !hidden });
      await read(round.number);
    };
    return h(
      "li",
      { key: `answer ${id}` },
      h(".grow", quoted(answer), " ", badge(...outcomeOf(answer))),
      disputed(id) && offer(t("Uphold"), what, quoted(answer), { answer: id, stands: true }),
      rowButton(hidden ? t("Show") : t("Hide"), what, toggle, "quiet"),
      offer(fallen ? t("Restore") : tc("verb", "Void"), what, quoted(answer), {
        answer: id,
        stands: fallen,
      }),
    );
  }

  function prompt(text, slot) {
    const answers = round.answers.filter(
      (answer) => round.prompts.length === 1 || answer.slot === slot,
    );
    answers.sort((a, b) => a.text.localeCompare(b.text));
    const dittos = round.dittos.filter(
      (ditto) => ditto.reason !== "identical" && answers.includes(answerOf(ditto.answer)),
    );
    return (
      answers.length > 0 &&
      h(
        "section.inset",
        h("h3", round.letter && `${round.letter}: `, written(text)),
        h("ul.list", dittos.map(dittoLine), answers.map(answerLine)),
      )
    );
  }

  function view() {
    const turns = Array.from({ length: game.round.number }, (_, i) => [
      i + 1,
      turnTitle(game.kind, i + 1),
    ]);
    const revealed = ["review", "closed"].includes(round.phase) && round.answers.length > 0;
    return [
      choice(
        game.kind === "scattergories" ? t("Letter") : t("Card"),
        turns,
        round.number,
        (number) => action(() => read(number)),
      ),
      revealed
        ? round.prompts.map(prompt)
        : h(
            "p.muted",
            t("No answers to see: none are revealed, or you are playing in this round yourself."),
          ),
    ];
  }

  await read();
  openDialog(t("Rulings at table {number}", { number: table.number }), view);
}
