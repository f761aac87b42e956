import { doorway } from "../home/codes.js";
import { mount, pathPart } from "../shell/screen.js";

mount(() =>
  doorway({
    title: "Enter the tournament",
    what: "tournament",
    code: pathPart(1),
    route: "/tournaments/join",
    destination: ({ id }) => `/tournaments/${id}/me`,
  }),
);
