// Problems whose `detail` is written for a program's author, in words for whoever holds the phone.

import { t } from "./language.js";

const SIGNED_OUT = t(
  "You are no longer signed in on this device. Sign in, or open your link again.",
);

const FOR_PEOPLE = {
  offline: t("We can’t reach the server. Check your connection and try again."),
  not_authenticated: t("You need to sign in for this."),
  bad_token: SIGNED_OUT,
  bad_ticket: SIGNED_OUT,
  confined_token: t("Your link does not allow this. Sign in with an account of your own."),
  throttled: t("That was too many tries. Wait a minute, and try again."),
  stale_revision: t("A newer sheet has been saved from another phone or tab."),
  malformed: t("Something went wrong with this page. Reload it, and try again."),
  idempotency_key_reused: t("Something went wrong with this page. Reload it, and try again."),
};

export const forPeople = ({ code, detail }) => FOR_PEOPLE[code] ?? detail;
