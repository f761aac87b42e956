import { followTheNight } from "../entrant/night.js";
import { pathPart } from "../shell/screen.js";

followTheNight(pathPart(1));
