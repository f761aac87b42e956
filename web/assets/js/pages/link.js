import { anonymous, as } from "../shell/api.js";
import { button } from "../shell/controls.js";
import { keepPass } from "../shell/identity.js";
import { deadEnd, loading, page } from "../shell/parts.js";
import { mount, redraw } from "../shell/screen.js";

let failure = null;

async function destination(scope, seat) {
  const [kind, id] = scope.split(":");
  if (kind === "game") return `/games/${id}`;
  const { results } = await as(seat).get("/me/tournaments");
  const withStatus = (wanted) => results.find(({ status }) => status === wanted);
  const tournament = withStatus("playing") ?? withStatus("open") ?? results[0];
  return tournament ? `/tournaments/${tournament.id}/me` : "/";
}

async function redeem() {
  failure = null;
  try {
    const { token, player, scope } = await anonymous.post("/tokens", {
      link: location.hash.slice(1),
    });
    const seat = { ...player, token };
    keepPass({ ...seat, scope });
    location.replace(await destination(scope, seat)); // which also takes the secret out of the history
  } catch (problem) {
    failure = problem;
  }
  redraw();
}

function content() {
  if (!failure) return loading();
  if (failure.passing)
    return deadEnd(
      "No answer yet",
      failure.detail,
      button("Try again", redeem, { class: "primary" }),
    );
  return deadEnd(
    "This link doesn’t work",
    "It has been used already, or replaced. Ask the host or the organizer for a new one.",
  );
}

mount(() => page({ title: "Your link" }, content()));
window.addEventListener("hashchange", redeem);
redeem();
