import { play } from "../game/play.js";
import { pathPart } from "../shell/screen.js";

play(pathPart(1));
