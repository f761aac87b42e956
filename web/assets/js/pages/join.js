import { doorway } from "../home/codes.js";
import { mount, pathPart } from "../shell/screen.js";

mount(() =>
  doorway({
    title: "Join the game",
    what: "game",
    code: pathPart(1),
    route: "/games/join",
    destination: ({ id }) => `/games/${id}`,
  }),
);
