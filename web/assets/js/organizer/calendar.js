// The part of a tournament's form that makes it an event: when, where, and who can enter.

import { checkbox, field } from "../shell/controls.js";
import { h } from "../shell/dom.js";
import { t, tc } from "../shell/language.js";
import { number } from "./play-fields.js";

export function calendar({ starts_at, venue, description, capacity, divisions }) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone.replaceAll("_", " ");
  return [
    h(
      "details.inset",
      h("summary", t("When and where")),
      h(
        ".stack",
        field(tc("label of a date and time", "Starts"), {
          name: "starts_at",
          type: "datetime-local",
          value: onTheWall(starts_at),
          max: "9999-12-31T23:59",
          hint: t("In this device’s time zone, {zone}. It then shows in the league’s calendar.", {
            zone,
          }),
        }),
        field(t("Venue"), { name: "venue", value: venue }),
        field(t("Description"), { name: "description", rows: 3, value: description }),
      ),
    ),
    h(
      "details.inset",
      h("summary", t("Capacity and divisions")),
      h(
        ".stack",
        number(t("Capacity"), "capacity", capacity, {
          placeholder: t("No limit"),
          hint: t("Later entrants join a waiting list, which moves up by itself."),
        }),
        field(t("Divisions"), {
          name: "divisions",
          rows: 2,
          value: divisions?.join("\n"),
          hint: t("One a line, such as Juniors. All play together, and each has its own podium."),
        }),
      ),
    ),
  ];
}

export function schedule(plan) {
  const span = (label, name, usual) =>
    number(label, name, plan?.[name] ?? usual, { required: true });
  return h(
    "details.inset",
    h("summary", t("At each player’s own pace")),
    h(
      ".stack",
      checkbox(t("Rounds open and close by themselves"), { name: "scheduled", checked: plan }),
      h("p.hint", t("The first opens at the start time. Friends can tell each other the cards.")),
      h(
        ".fields",
        span(t("Days between rounds"), "every_days", 7),
        span(t("Hours open"), "open_hours", 120),
        span(t("Hours of review"), "review_hours", 24),
      ),
    ),
  );
}

export function calendarFrom(values, before) {
  const { starts_at, venue, description, capacity, divisions } = values;
  const { scheduled, every_days, open_hours, review_hours } = values;
  const moment = () => (starts_at ? new Date(starts_at).toISOString() : null);
  return {
    // The field drops seconds, and cannot tell apart the hour that comes twice in autumn.
    starts_at: starts_at && starts_at === onTheWall(before.starts_at) ? before.starts_at : moment(),
    venue: venue.trim(),
    description: description.trim(),
    capacity,
    schedule: scheduled ? { every_days, open_hours, review_hours } : null,
    divisions: divisions
      .split("\n")
      .map((name) => name.trim())
      .filter(Boolean),
  };
}

function onTheWall(time) {
  if (!time) return "";
  const moment = new Date(time);
  return new Date(moment - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}
