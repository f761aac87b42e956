import { doorway } from "../home/codes.js";
import { as } from "../shell/api.js";
import { passes } from "../shell/identity.js";
import { t } from "../shell/language.js";
import { mount, pathPart } from "../shell/screen.js";
import { joinAs } from "../shell/session.js";

const code = pathPart(1);
const unknown = t("No game has this code. Check it, and try again.");

async function enter({ name }) {
  const join = async (place) =>
    location.replace(`${place}/${(await joinAs(name, `${place}/join`, { code })).id}`);
  await join("/games").catch((problem) =>
    problem.code === "is_a_room" ? join("/rooms") : Promise.reject(problem),
  );
}

// Whoever has this game's seat from a link comes back to that seat, and not to a second one.
const seat = passes().find((pass) => pass.code === code.toUpperCase());
const back =
  seat &&
  (await as(seat)
    .post("/games/join", { code })
    .catch(() => null));

if (back) location.replace(`/games/${back.id}`);
else mount(() => doorway({ title: t("Join the game"), unknown, code, enter }));
