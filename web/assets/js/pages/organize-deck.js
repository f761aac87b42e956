// Editing one of a league's own decks.

import { ask } from "../organizer/asking.js";
import { cards } from "../organizer/decks/cards.js";
import { detailFields, statusBadge } from "../organizer/decks/details.js";
import { editor, path, saved } from "../organizer/decks/editor.js";
import { publishing } from "../organizer/decks/publishing.js";
import { queue } from "../organizer/decks/queue.js";
import { statistics } from "../organizer/decks/statistics.js";
import { anotherAccount, staffFrame } from "../organizer/gate.js";
import { keepSections } from "../organizer/sections.js";
import { heading, link, tabbed } from "../public/frame.js";
import { api } from "../shell/api.js";
import { button, checkbox } from "../shell/controls.js";
import { setDeckLanguage } from "../shell/deck-language.js";
import { confirmed, openDialog } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/language.js";
import { deadEnd } from "../shell/parts.js";
import { mount } from "../shell/screen.js";
import { toast } from "../shell/toasts.js";
import { KIND_TITLES } from "../shell/words.js";

const FORMATS = { pdf: t("PDF to print"), xlsx: "Excel", csv: "CSV", json: "JSON" };
let mayEdit = false;

const sections = () => (mayEdit ? { cards, statistics, queue, publish: publishing } : {});
const allDecks = ({ league }) => (league ? `/organize/leagues/${league}#decks` : "/organize");

async function read(afresh) {
  const deck = await api.get(path);
  mayEdit ||= await api.get(`${path}/versions`, { limit: 1 }).then(
    () => true,
    (problem) => (problem.status === 403 ? false : Promise.reject(problem)),
  );
  const changed = JSON.stringify(deck) !== JSON.stringify(editor.deck);
  editor.deck = deck;
  setDeckLanguage(deck.language);
  return afresh || changed;
}

function editDetails() {
  const { deck } = editor;
  // Only what was changed here, so as not to undo a colleague's change to the rest.
  const changed = (values) =>
    Object.entries(values).filter(([name, value]) => value !== deck[name]);
  const save = async (values) => {
    const { warnings } = await saved(api.patch(path, Object.fromEntries(changed(values))));
    warnings.forEach((warning) => toast(warning));
  };
  ask(t("Deck details"), t("Save details"), save, [
    detailFields(deck),
    checkbox(t("Archived: not offered for new tournaments"), {
      name: "archived",
      checked: deck.archived,
    }),
  ]);
}

function download() {
  const format = ([suffix, label]) =>
    button(label, () => api.download(`${path}/export.${suffix}`), { class: "grow" });
  openDialog(t("Download the draft"), () => h(".row.wrap", Object.entries(FORMATS).map(format)));
}

async function remove() {
  if (!(await confirmed(t("Delete this deck?"), t("Its cards are deleted for good."), t("Delete"))))
    return;
  await api.delete(path);
  location.assign(allDecks(editor.deck));
}

function view() {
  const { deck } = editor;
  if (!mayEdit) {
    const why = t("Only curators, and the organizers of a deck’s league, may see its cards.");
    return deadEnd(t("For this deck’s editors"), why, anotherAccount());
  }
  return [
    heading(
      {
        above: t("{game} deck", { game: KIND_TITLES[deck.kind] ?? deck.kind }),
        title: deck.name,
        below: statusBadge(deck),
      },
      button(t("Details"), editDetails, { class: "small" }),
      button(t("Download"), download, { class: "small" }),
      !deck.version && button(t("Delete"), remove, { class: "small danger" }),
      link(t("All decks"), allDecks(deck)),
    ),
    tabbed(sections()),
  ];
}

editor.live = keepSections({ read, sections });
mount(() => staffFrame({ title: editor.deck?.name, live: editor.live, ready: editor.deck }, view));
